//! The page's language, which `scripts/browser/boot.ts` has loaded before the app starts.

use js_sys::{Object, Reflect};
use leptos::ev;
use mancala::{
    game::time::Time,
    words::{translator, variable::Variable},
};
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::dom;

#[wasm_bindgen(js_namespace = mancalaLanguage)]
extern "C" {
    #[wasm_bindgen(js_name = say)]
    fn say_with(id: &str, variables: &Object) -> String;
    #[wasm_bindgen(js_name = date)]
    fn format_date(time: f64, with_time: bool) -> String;
}

#[wasm_bindgen(js_namespace = mancalaLanguages)]
extern "C" {
    /// Each in its own words.
    pub fn names() -> Vec<String>;
    /// A place among the names.
    pub fn current() -> usize;
    /// Remembers the choice, and changes to that language once it has been fetched.
    pub fn choose(place: usize);
    /// Keeps the language of this visit for later ones, unless one has been chosen in the menu.
    #[wasm_bindgen(js_name = rememberPlayed)]
    pub fn remember_played();
    /// Whether the language that was last asked for did not load.
    #[wasm_bindgen(js_name = hasFailed)]
    pub fn has_failed() -> bool;
}

/// Calls `redraw` after each change of language, and after each try at one that failed.
pub fn on_change(redraw: impl Fn() + 'static) {
    dom::listen(ev::Custom::<Event>::new("mancala:language"), move |_| {
        translator::install(translate);
        redraw();
    });
}

pub fn translate(id: &str, variables: &[(&str, Variable)]) -> String {
    let object = Object::new();
    for (name, variable) in variables {
        let value = match variable {
            Variable::Number(number) => JsValue::from(*number),
            Variable::Text(text) => JsValue::from(text),
        };
        let _ = Reflect::set(&object, &JsValue::from(*name), &value);
    }
    say_with(id, &object)
}

pub fn date(time: Time) -> String {
    format_date(time as f64, false)
}

pub fn date_and_time(time: Time) -> String {
    format_date(time as f64, true)
}
