//! Small errands in the document.

use leptos::prelude::{document, on_cleanup, window, window_event_listener_untyped};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement};

pub fn after(milliseconds: u32, call: Box<dyn FnOnce()>) {
    let call = Closure::once_into_js(call);
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        call.unchecked_ref(),
        milliseconds as i32,
    );
}

/// Calls once the effects that are due have run, and before any other event.
pub fn once_drawn(call: Box<dyn FnOnce()>) {
    window().queue_microtask(Closure::once_into_js(call).unchecked_ref());
}

/// Listens on the window for as long as the current component lives.
pub fn listen(event: &str, handle: Box<dyn Fn(Event)>) {
    let listener = window_event_listener_untyped(event, handle);
    on_cleanup(move || listener.remove());
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

pub fn remove(selector: &str) {
    if let Some(element) = find(selector) {
        element.remove();
    }
}

/// Focuses an element once the changes under way have been drawn.
pub fn focus_soon(selector: &'static str) {
    after(0, Box::new(move || drop(find(selector).map(|element| element.focus()))));
}

/// If what had the focus is about to disappear, hands the focus to what took its place.
pub fn keep_focus() {
    after(
        0,
        Box::new(|| {
            if document().active_element().is_none_or(|it| it.tag_name() == "BODY") {
                let heir = ["dialog[open] button", "main .heir", "main .pit.playable", "main"];
                let _ = heir.into_iter().find_map(find).map(|element| element.focus());
            }
        }),
    );
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

pub fn set_theme(theme: &str) {
    let _ = document().document_element().map(|root| root.set_attribute("data-theme", theme));
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn go_to(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

/// Changes the address without leaving the page or adding to the history.
pub fn show_address(fragment: &str) {
    let _ =
        window().history().map(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(fragment)));
}

pub fn whole_address(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split('#').next().unwrap_or_default(), fragment].concat()
}

/// Sends an event to the boot script, and to any other build that is running.
pub fn announce(name: &str) {
    let _ = Event::new(name).map(|event| window().dispatch_event(&event));
}

/// The boot script shows the player a way back into the game.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        announce("mancala:panic");
    }));
}
