//! Stops repeated input from activating a control that has just replaced the intended one. This
//! covers the second click of a double click or tap, and an Enter key that is held down.

use std::cell::RefCell;

use leptos::{ev, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent};

use super::dom;

/// Two presses within this time count as a double press.
pub const DOUBLE_PRESS_MS: f64 = 300.0;
const DOUBLE_TAP_PIXELS: i32 = 16;

/// Installs the window listeners that cancel such input.
pub fn ignore_stray_repeats() {
    dom::listen(ev::keydown, |event| {
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
    });

    let last_click = RefCell::new(None::<(MouseEvent, Option<Element>)>);
    let is_touch = dom::matches("(hover: none)");
    let on_click = Closure::<dyn Fn(MouseEvent)>::new(move |click: MouseEvent| {
        if click.detail() == 0 {
            return;
        }
        let control =
            event_target::<Element>(&click).closest("button,a,label,summary").ok().flatten();
        let Some((last, last_control)) = last_click.replace(Some((click.clone(), control.clone())))
        else {
            return;
        };
        // iOS reports a click count of 1 for every tap, so detect double taps by time and distance.
        let moved =
            (click.client_x() - last.client_x()).abs() + (click.client_y() - last.client_y()).abs();
        let is_double_tap = is_touch
            && moved < DOUBLE_TAP_PIXELS
            && click.time_stamp() - last.time_stamp() < DOUBLE_PRESS_MS;
        // Quick taps on two neighbouring keypad keys can look like a double click, but are
        // intended.
        let is_typing = [&control, &last_control]
            .iter()
            .all(|it| it.as_ref().is_some_and(|it| it.matches(".keypad *") == Ok(true)));
        if (click.detail() == 2 || is_double_tap) && control != last_control && !is_typing {
            click.prevent_default();
            click.stop_propagation();
        }
    });
    let on_click = on_click.into_js_value();
    let _ =
        window().add_event_listener_with_callback_and_bool("click", on_click.unchecked_ref(), true);
}
