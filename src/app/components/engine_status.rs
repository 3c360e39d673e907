use leptos::prelude::*;
use mancala::{words::labels, worker::scheduler::QueryStatus};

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
            QueryStatus::Downloading => (labels::ENGINE_LOADING, None),
            QueryStatus::Slow => (labels::ENGINE_SILENT, None),
            QueryStatus::Resting => (labels::ENGINE_RESTING, Some(labels::GO_ON)),
            QueryStatus::Failed => (labels::ENGINE_FAILED, Some(labels::TRY_AGAIN)),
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
