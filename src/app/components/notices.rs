//! Shows warnings and toasts on every page.

use leptos::prelude::*;
use mancala::{say, words::backup};

use super::{
    button::{Button, Icon, Look},
    show::Show,
};
use crate::state::{Overlays, Record};

/// The area that shows storage and language problems, and the current toast.
#[component]
pub fn Notices(#[prop(optional)] has_language_failed: bool) -> impl IntoView {
    let problems = Record::get().problems();
    let overlays = Overlays::get();
    let full = move || problems.get().cannot_save.then(|| say!("backup-cannot-save").to_owned());
    let newer = move || Some(problems.get().newer).filter(|&count| count > 0).map(backup::newer);
    let damaged =
        move || Some(problems.get().damaged).filter(|&count| count > 0).map(backup::damaged);
    let language_failed = has_language_failed.then(|| say!("language-failed").to_owned());
    view! {
        <aside class="notices" aria-label=say!("messages")>
            <Notice text=language_failed.into() />
            <Notice text=Signal::derive(full) />
            <Notice text=Signal::derive(newer) />
            <Notice text=Signal::derive(damaged) />
            <p class="toast" aria-live="polite">
                <Show when=move || !overlays.toast.read().is_empty()>
                    <a href=move || overlays.toast_link.get()>{move || overlays.toast.get()}</a>
                </Show>
            </p>
        </aside>
    }
}

/// A warning with a Dismiss button. Once dismissed, it stays hidden even if its text changes.
#[component]
fn Notice(text: Signal<Option<String>>) -> impl IntoView {
    let is_dismissed = RwSignal::new(false);
    view! {
        <Show when=move || text.read().is_some() && !is_dismissed.get()>
            <div class="notice" role="alert">
                <p>{move || text.get()}</p>
                <Button
                    label=say!("dismiss")
                    icon=Icon::Close
                    look=Look::IconOnly
                    on_press=move || is_dismissed.set(true)
                />
            </div>
        </Show>
    }
}
