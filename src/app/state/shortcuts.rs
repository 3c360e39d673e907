//! Keyboard shortcuts. Each lasts for as long as the component that registers it.

use leptos::{ev, prelude::*};

use super::{overlays::Overlays, record::Record};
use crate::platform::{dom, keys};

/// Calls `run` when the key with this name is pressed.
pub fn on(name: &'static str, run: impl Fn() + 'static) {
    on_any(move |key| {
        if key == name {
            run();
        }
        key == name
    });
}

/// Calls `handle` with each key pressed while no dialog is open. `handle` returns whether it used
/// the key.
pub fn on_any(handle: impl Fn(&str) -> bool + 'static) {
    let preferences = Record::get().preferences();
    let open_dialogs = Overlays::get().dialogs;
    // Boxed so that the listener is compiled only once, which keeps the download small.
    let handle: Box<dyn Fn(&str) -> bool> = Box::new(handle);
    dom::listen(ev::keydown, move |event| {
        // The setting turns off only the single characters. Named keys such as the arrows stay.
        let is_enabled = |key: &String| key.len() > 1 || preferences.get().shortcuts;
        let key = keys::shortcut(&event).filter(is_enabled);
        if open_dialogs.get() == 0 && key.is_some_and(|key| handle(&key)) {
            event.prevent_default();
        }
    });
}
