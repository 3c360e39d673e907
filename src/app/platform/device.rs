//! What the screen and the calendar are doing, as signals.

use std::time::Duration;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{EventTarget, HtmlInputElement, MediaQueryListEvent};

use super::{clock, dom};
use crate::platform::timer;

#[derive(Clone, Copy)]
pub struct Device {
    /// A browser does not tell, so a mouse or a key that is pressed outside a field stands for one.
    pub has_keyboard: Signal<bool>,
    /// As a phone is when held sideways.
    pub is_short: Signal<bool>,
    pub prefers_reduced_motion: Signal<bool>,
    pub is_hidden: Signal<bool>,
    /// Days since 1970. It follows midnight.
    pub today: Signal<u32>,
}

impl Device {
    pub fn provide() -> Self {
        // A page that was frozen has heard of nothing, and midnight has no event.
        let woke = Trigger::new();
        dom::listen(ev::visibilitychange, move |_| woke.notify());
        dom::listen(ev::pageshow, move |_| woke.notify());
        timer::repeat(Duration::from_secs(20), move || woke.notify());
        let is_hidden = Memo::new(move |_| {
            woke.track();
            document().hidden()
        });
        let today = Memo::new(move |_| {
            woke.track();
            clock::today()
        });

        let has_keyboard = RwSignal::new(dom::matches("(any-hover: hover)"));
        dom::listen(ev::keydown, move |event| {
            if !has_keyboard.get_untracked() && !event.target().is_some_and(is_field) {
                has_keyboard.set(true);
            }
        });

        let device = Self {
            has_keyboard: has_keyboard.into(),
            is_short: media_query("(orientation: landscape) and (height <= 30rem)"),
            prefers_reduced_motion: media_query("(prefers-reduced-motion)"),
            is_hidden: is_hidden.into(),
            today: today.into(),
        };
        provide_context(device);
        device
    }

    pub fn get() -> Self {
        expect_context()
    }
}

/// Whether the query matches, from now on.
fn media_query(query: &str) -> Signal<bool> {
    let Ok(Some(list)) = window().match_media(query) else { return false.into() };
    let matches = RwSignal::new(list.matches());
    let on_change =
        Closure::<dyn Fn(MediaQueryListEvent)>::new(move |event: MediaQueryListEvent| {
            matches.try_set(event.matches());
        });
    list.set_onchange(Some(on_change.into_js_value().unchecked_ref()));
    matches.into()
}

fn is_field(target: EventTarget) -> bool {
    target.has_type::<HtmlInputElement>()
}
