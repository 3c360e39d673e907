//! A page's standing question to the worker.

use leptos::prelude::*;
use mancala::worker::protocol::{Finding, Task};

use crate::{
    platform::engine::Engine,
    reactive::{effect, memo},
};

#[derive(Clone, Copy)]
pub struct Enquiry {
    /// The latest finding for the task as it now stands.
    pub finding: Memo<Option<Finding>>,
    /// True while the worker cannot be made to run. Clearing it tries again.
    pub has_failed: RwSignal<bool>,
}

impl Enquiry {
    /// Asks anew whenever the task changes, until the page goes.
    pub fn new(task: impl Fn() -> Option<Task> + Send + Sync + 'static) -> Self {
        let (engine, task) = (Engine::new(), memo(task));
        let (latest, has_failed) = (RwSignal::new(None), RwSignal::new(false));
        effect(move || {
            let Some(asked) = task.get().filter(|_| !has_failed.get()) else { return };
            engine.ask(asked.clone(), move |finding| match finding {
                Some(finding) => latest.set(Some((asked.clone(), finding))),
                None => has_failed.set(true),
            });
        });
        let finding = memo(move || {
            let (asked, finding) = latest.get()?;
            (Some(asked) == task.get()).then_some(finding)
        });
        Self { finding, has_failed }
    }
}
