//! Signals for the device's screen, keyboard, page visibility, date and time.

use std::time::Duration;

use leptos::{ev, prelude::*};
use mancala::game::time::Time;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{EventTarget, HtmlInputElement, MediaQueryListEvent};

use super::{clock, dom, timer};

/// The service that exposes the state of the device as signals.
#[derive(Clone, Copy)]
pub struct Device {
    /// Whether there seems to be a keyboard. Browsers do not report this, so it is inferred from a
    /// mouse, or from a key press outside an input field.
    pub has_keyboard: Signal<bool>,
    /// Whether the window is as short as a phone held sideways.
    pub is_short: Signal<bool>,
    pub prefers_reduced_motion: Signal<bool>,
    pub is_hidden: Signal<bool>,
    /// The number of days since 1970. It updates shortly after midnight.
    pub today: Signal<u32>,
    /// The current time. It updates a few times a minute.
    pub now: Signal<Time>,
}

impl Device {
    pub fn provide() -> Self {
        // A frozen page receives no events, and there is no event for midnight. So check again when
        // the page is shown, and on a timer.
        let recheck = Trigger::new();
        dom::listen(ev::visibilitychange, move |_| recheck.notify());
        dom::listen(ev::pageshow, move |_| recheck.notify());
        timer::repeat(Duration::from_secs(20), move || recheck.notify());
        let is_hidden = Memo::new(move |_| {
            recheck.track();
            document().hidden()
        });
        let today = Memo::new(move |_| {
            recheck.track();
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
            now: Signal::derive(move || {
                recheck.track();
                clock::now()
            }),
        };
        provide_context(device);
        device
    }

    pub fn get() -> Self {
        expect_context()
    }
}

/// Whether the page runs as an installed app, which has no address bar to open a link in.
pub fn is_installed() -> bool {
    dom::matches("(display-mode: standalone)")
}

/// Returns a signal of whether a CSS media query matches.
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
