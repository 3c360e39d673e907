//! The one way to ask the worker: a standing question, which always knows how it stands.

use leptos::prelude::*;
use mancala::worker::protocol::{Finding, Task};

use super::engine::{Engine, Outcome, Urgency};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Nothing is asked, or all of the answer is in.
    Idle,
    /// Another request has replaced it for now, or the tab is hidden. It resumes by itself.
    Waiting,
    Downloading,
    Working,
    /// The worker has been silent for a while.
    Slow,
    /// It was stopped, or has had its time.
    Resting,
    Failed,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Queued(u32),
    Ended(Status),
}

#[derive(Clone, Copy)]
pub struct Enquiry {
    /// The latest finding for the task as it now stands.
    pub finding: Memo<Option<Finding>>,
    pub status: Memo<Status>,
    engine: Engine,
    phase: RwSignal<Phase>,
    asked_again: Trigger,
}

impl Enquiry {
    /// Asks anew whenever the task changes, for as long as the current component lives.
    pub fn new(urgency: Urgency, task: impl Into<Signal<Option<Task>>>) -> Self {
        Self::of(urgency, task.into())
    }

    fn of(urgency: Urgency, task: Signal<Option<Task>>) -> Self {
        let (engine, task) = (expect_context::<Engine>(), Memo::new(move |_| task.get()));
        let (latest, phase) = (RwSignal::new(None), RwSignal::new(Phase::Ended(Status::Idle)));
        let asked_again = Trigger::new();
        Effect::new(move || {
            asked_again.track();
            let Some(asked) = task.get() else { return phase.set(Phase::Ended(Status::Idle)) };
            let id = engine.add(asked.clone(), urgency, move |outcome| match outcome {
                Outcome::Found(finding) => latest.set(Some((asked.clone(), finding))),
                Outcome::Done => phase.set(Phase::Ended(Status::Idle)),
                Outcome::OutOfTime => phase.set(Phase::Ended(Status::Resting)),
                Outcome::Failed => phase.set(Phase::Ended(Status::Failed)),
            });
            phase.set(Phase::Queued(id));
            on_cleanup(move || engine.remove(id));
        });

        let finding = Memo::new(move |_| {
            let (asked, finding) = latest.get()?;
            (Some(asked) == *task.read()).then_some(finding)
        });
        let status = Memo::new(move |_| match phase.get() {
            Phase::Ended(status) => status,
            Phase::Queued(id) if engine.running.get() != Some(id) => Status::Waiting,
            Phase::Queued(_) if engine.health.get().is_slow() => Status::Slow,
            Phase::Queued(_) if engine.health.get().is_downloading() => Status::Downloading,
            Phase::Queued(_) => Status::Working,
        });
        Self { finding, status, engine, phase, asked_again }
    }

    pub fn stop(self) {
        if let Phase::Queued(id) = self.phase.get_untracked() {
            self.engine.remove(id);
            self.phase.set(Phase::Ended(Status::Resting));
        }
    }

    /// Goes on after a rest, or tries again after a failure.
    pub fn go_on(self) {
        self.asked_again.notify();
    }
}
