use leptos::prelude::*;
use mancala::{say, worker::scheduler::QueryStatus};

use super::button::{Button, Look};
use crate::state::QueryControl;

/// Says why an answer is not coming, and offers a way forward.
#[component]
pub fn EngineStatus(
    query: QueryControl,
    /// Another way forward.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    move || {
        let (text, action) = match query.status.get() {
            QueryStatus::Idle | QueryStatus::Waiting | QueryStatus::Working => return None,
            QueryStatus::Downloading => (say!("engine-loading"), None),
            QueryStatus::Slow => (say!("engine-silent"), None),
            QueryStatus::Resting => (say!("engine-resting"), Some(say!("go-on"))),
            QueryStatus::Failed => (say!("engine-failed"), Some(say!("try-again"))),
        };
        let on_press = move || query.go_on();
        let go_on = move |label| view! { <Button label look=Look::Inline on_press /> };
        Some(view! {
            <p class="trouble" role="alert">
                <span>{text}</span>
                {action.map(go_on)}
                {children.as_ref().map(|children| children())}
            </p>
        })
    }
}
