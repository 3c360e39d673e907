use leptos::prelude::*;
use mancala::words::labels;

use super::button::{Button, Look};
use crate::state::{Enquiry, Status};

/// Says why an answer is not coming, and offers a way forward.
#[component]
pub fn EngineStatus(
    enquiry: Enquiry,
    /// Another way forward.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    move || {
        let (text, action) = match enquiry.status.get() {
            Status::Idle | Status::Waiting | Status::Working => return None,
            Status::Downloading => (labels::ENGINE_LOADING, None),
            Status::Slow => (labels::ENGINE_SILENT, None),
            Status::Resting => (labels::ENGINE_RESTING, Some(labels::GO_ON)),
            Status::Failed => (labels::ENGINE_FAILED, Some(labels::TRY_AGAIN)),
        };
        let go_on = move |label| view! { <Button label look=Look::Inline on_press=move || enquiry.go_on() /> };
        Some(view! {
            <p class="trouble" role="alert">
                <span>{text}</span>
                {action.map(go_on)}
                {children.as_ref().map(|children| children())}
            </p>
        })
    }
}
