//! The address bar.

use std::cell::RefCell;

use js_sys::Array;
use leptos::prelude::window;
use mancala::links::route::Route;
use wasm_bindgen::{JsCast, JsValue};

thread_local! {
    /// The fragment that the page on screen was opened from, or has put there since.
    static CURRENT: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Gives the fragment, for a page to be opened from it.
pub fn open() -> String {
    CURRENT.set(fragment());
    fragment()
}

/// `hashchange` is queued, so it can tell of an address that has been opened in the meantime.
pub fn is_open() -> bool {
    CURRENT.with_borrow(|current| *current == fragment())
}

pub fn go_to(route: &Route) {
    let _ = window().location().set_hash(&route.link());
}

/// Changes the address without leaving the page or adding to the history.
pub fn show(route: &Route) {
    if let Ok(history) = window().history() {
        let state = history.state().unwrap_or(JsValue::NULL);
        let _ = history.replace_state_with_url(&state, "", Some(&route.link()));
        CURRENT.set(fragment());
    }
}

/// Adds a step to the browser's history, so that Back returns to the address as it now stands.
pub fn add_step() {
    let _ = window().history().map(|history| history.push_state(&JsValue::NULL, ""));
}

/// Leaves a step that came to nothing.
pub fn step_back() {
    let _ = window().history().map(|history| history.back());
}

/// A link to pass on, without whatever query the visitor arrived with.
pub fn whole(route: &Route) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split(['?', '#']).next().unwrap_or_default(), &route.link()].concat()
}

/// Notes two numbers in this step of the browser's history, for when the player comes back to it.
pub fn leave_mark([first, second]: [f64; 2]) {
    let mark = Array::of2(&first.into(), &second.into());
    let _ = window().history().map(|history| history.replace_state(&mark, ""));
}

pub fn mark() -> Option<[f64; 2]> {
    let mark: Array = window().history().ok()?.state().ok()?.dyn_into().ok()?;
    Some([mark.get(0).as_f64()?, mark.get(1).as_f64()?])
}
