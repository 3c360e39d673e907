//! The app is built twice, because Trunk does not split a binary and the whole app is too much
//! to wait for. The first build has only what a game needs. The complete build takes over from
//! it, in the same document, when the player first asks for another page.

use std::cell::Cell;

use leptos::{mount::mount_to, prelude::*};

use super::{dom, engine};

/// Constant in each build, so that the linker drops the pages that it rules out.
pub const IS_COMPLETE: bool = matches!(env!("CARGO_BIN_NAME").as_bytes(), b"complete");

/// Shows the app in place of the placeholder, or of the first build.
pub fn run<V: IntoView<State: 'static> + 'static>(app: fn() -> V) {
    dom::announce("mancala:starting");
    if dom::find("#placeholder").is_none() {
        dom::focus_soon("main");
    }
    dom::remove("#placeholder");
    dom::remove("meta[name=description]");
    let mounted = Cell::new(document().body().map(|body| mount_to(body, app)));
    // The listener also keeps the app mounted until then.
    window_event_listener_untyped("mancala:starting", move |_| {
        if mounted.take().is_some() {
            engine::shut_down();
        }
    });
}

/// Asks the boot script to start the complete build.
pub fn ask_for_complete() {
    dom::announce("mancala:complete");
}
