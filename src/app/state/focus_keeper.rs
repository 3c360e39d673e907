//! Moves the keyboard focus to another control when the focused element is removed.

use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::platform::{dom, timer::Timer};

/// Selectors for the element that receives a lost focus, in order of preference.
const FALLBACK_TARGETS: [&str; 4] =
    ["dialog[open] button", "main .pit.near", "main :is(button, a, input)", "main"];

/// A helper that keeps the keyboard focus on the page as its content changes.
#[derive(Clone, Copy)]
pub struct FocusKeeper {
    pub page: NodeRef<html::Main>,
    timer: Timer,
}

impl FocusKeeper {
    pub fn new() -> Self {
        Self { page: NodeRef::new(), timer: Timer::new() }
    }

    /// Starts watching the document, and moves the focus whenever the focused element is removed.
    pub fn watch(self) {
        let focused = StoredValue::new_local(None::<Element>);
        dom::listen(ev::focusin, move |event| focused.set_value(Some(event_target(&event))));
        dom::on_elements_changed(move || {
            if focused.write_value().take_if(|it| !it.is_connected()).is_some() {
                self.timer.set(0, restore_lost_focus);
            }
        });
    }

    pub fn move_to_page(self) {
        if let Some(page) = self.page.get_untracked() {
            dom::focus(&page);
        }
    }
}

fn restore_lost_focus() {
    let is_lost = document().active_element().is_none_or(|it| it.tag_name() == "BODY");
    if is_lost && let Some(control) = FALLBACK_TARGETS.into_iter().find_map(dom::find) {
        dom::focus_without_scrolling(control.unchecked_ref());
    }
}
