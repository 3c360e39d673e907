//! Reports problems with a worker query.

use leptos::prelude::*;
use mancala::{say, worker::scheduler::QueryStatus};

use super::button::{Button, Look};
use crate::state::QueryControl;

/// A message that explains why the worker has not answered, with a button to resume or retry. It is
/// empty while the query is running normally.
#[component]
pub fn EngineStatus(
    query: QueryControl,
    /// Extra buttons to show with the message.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    move || {
        let (text, action) = match query.status.get() {
            QueryStatus::Idle | QueryStatus::Waiting | QueryStatus::Working => return None,
            QueryStatus::Downloading => (say!("engine-loading"), None),
            QueryStatus::Slow => (say!("engine-silent"), None),
            QueryStatus::Paused => (say!("engine-resting"), Some(say!("go-on"))),
            QueryStatus::Failed => (say!("engine-failed"), Some(say!("try-again"))),
        };
        let on_press = move || query.resume();
        let resume_button = move |label| view! { <Button label look=Look::Inline on_press /> };
        Some(view! {
            <p class="trouble" role="alert">
                <span>{text}</span>
                {action.map(resume_button)}
                {children.as_ref().map(|children| children())}
            </p>
        })
    }
}
