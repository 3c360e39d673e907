//! Problems that stay until dismissed, and messages that pass.

use leptos::prelude::*;

use super::{button, icon_button, paragraph};
use crate::{
    reactive::{live, part, when},
    state::App,
};

fn notice(text: String, actions: Vec<AnyView>) -> AnyView {
    view! { <div class="notice" role="alert">{paragraph("", text)}{actions}</div> }.into_any()
}

#[component]
pub fn Notices() -> impl IntoView {
    let app = App::get();
    let dismissible = move |(index, text): (usize, String)| {
        notice(
            text,
            vec![icon_button("close", "Dismiss", move || drop(app.notices.write().remove(index)))],
        )
    };
    view! {
        <aside class="notices" aria-label="Messages">
            {part(move || app.notices.get().into_iter().enumerate().map(dismissible).collect_view())}
            <p class="toast" aria-live="polite">{live(move || app.toast.get())}</p>
        </aside>
    }
}

/// While the worker cannot run, says so, with a way to try again after any `other` way forward.
pub fn engine_failure(
    has_failed: RwSignal<bool>,
    other: impl Fn() -> Option<AnyView> + Send + 'static,
) -> AnyView {
    let text =
        "The engine could not be loaded, or it stopped. Check your connection. Nothing is lost.";
    when(
        move || has_failed.get(),
        move || {
            let retry = button("Try again", move || has_failed.set(false));
            notice(text.to_owned(), other().into_iter().chain([retry]).collect())
        },
    )
}
