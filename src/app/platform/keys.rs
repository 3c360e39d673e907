//! Keyboard shortcuts.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::dom;
use crate::state::App;

/// Passes on keys, in lower case, that are not meant for a field, a dialog or the browser.
/// `handle` tells whether it used the key.
pub fn on_key(handle: impl Fn(&str) -> bool + 'static) {
    listen(App::get(), Box::new(handle));
}

fn listen(app: App, handle: Box<dyn Fn(&str) -> bool>) {
    dom::listen(
        "keydown",
        Box::new(move |event| {
            // Autofill sends a keydown that is no keyboard event.
            let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
            let key = event.key().to_ascii_lowercase();
            let is_character = key.len() == 1;
            let fields = if is_character {
                "input:not([type=radio],[type=range]),select"
            } else {
                "input,select"
            };
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            let is_taken = target.is_some_and(|it| it.matches(fields).unwrap_or(false))
                || dom::find("dialog[open]").is_some()
                || event.ctrl_key()
                || event.meta_key()
                || event.alt_key();
            let is_unwanted = is_character && (event.repeat() || !app.settings().shortcuts);
            if !is_taken && !is_unwanted && handle(&key) {
                event.prevent_default();
            }
        }),
    );
}

/// A held Enter would otherwise press a button again and again.
pub fn ignore_held_enter() {
    dom::listen(
        "keydown",
        Box::new(|event| {
            if event.dyn_ref::<KeyboardEvent>().is_some_and(|it| it.repeat() && it.key() == "Enter")
            {
                event.prevent_default();
            }
        }),
    );
}
