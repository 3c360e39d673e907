//! What the screen and the calendar are doing, as signals.

use std::time::Duration;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, HtmlInputElement};

use super::{clock, dom};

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
    pub fn watch() -> Self {
        // Notified whenever any of the answers may have changed.
        let changed = Trigger::new();
        dom::listen(ev::resize, move |_| changed.notify());
        dom::listen(ev::visibilitychange, move |_| changed.notify());
        dom::listen(ev::pageshow, move |_| changed.notify());
        let interval = set_interval_with_handle(move || changed.notify(), Duration::from_secs(20));
        on_cleanup(move || interval.into_iter().for_each(|it| it.clear()));

        let has_keyboard = RwSignal::new(dom::matches("(any-hover: hover)"));
        dom::listen(ev::keydown, move |event| {
            if !has_keyboard.get_untracked() && !event.target().is_some_and(is_field) {
                has_keyboard.set(true);
            }
        });

        let follow = |read: fn() -> bool| {
            Signal::from(Memo::new(move |_| {
                changed.track();
                read()
            }))
        };
        let today = Memo::new(move |_| {
            changed.track();
            clock::today()
        });
        Self {
            has_keyboard: has_keyboard.into(),
            is_short: follow(|| dom::matches("(orientation: landscape) and (height <= 30rem)")),
            prefers_reduced_motion: Signal::derive(|| dom::matches("(prefers-reduced-motion)")),
            is_hidden: follow(|| document().hidden()),
            today: today.into(),
        }
    }
}

fn is_field(target: EventTarget) -> bool {
    target.has_type::<HtmlInputElement>()
}
