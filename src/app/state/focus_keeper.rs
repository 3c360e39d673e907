//! Where the keyboard's focus goes when what had it is gone.

use leptos::{ev, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::platform::{dom, timer::Timer};

/// The first of these that is on the page takes a focus that has been lost.
const NEXT_BEST: [&str; 4] =
    ["dialog[open] button", "main .pit.near", "main :is(button, a, input)", "main"];

#[derive(Clone, Copy)]
pub struct FocusKeeper {
    pub page: NodeRef<html::Main>,
    timer: Timer,
}

impl FocusKeeper {
    pub fn new() -> Self {
        Self { page: NodeRef::new(), timer: Timer::new() }
    }

    /// From now on, hands the focus to another control whenever the one that has it is removed.
    pub fn watch(self) {
        let focused = StoredValue::new_local(None::<Element>);
        dom::listen(ev::focusin, move |event| focused.set_value(Some(event_target(&event))));
        dom::on_elements_changed(move || {
            if focused.write_value().take_if(|it| !it.is_connected()).is_some() {
                self.timer.set(0, rescue);
            }
        });
    }

    pub fn move_to_page(self) {
        if let Some(page) = self.page.get_untracked() {
            dom::focus(&page);
        }
    }
}

fn rescue() {
    let is_lost = document().active_element().is_none_or(|it| it.tag_name() == "BODY");
    if is_lost && let Some(control) = NEXT_BEST.into_iter().find_map(dom::find) {
        dom::focus_in_place(control.unchecked_ref());
    }
}
