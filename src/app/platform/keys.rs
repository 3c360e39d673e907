//! Converts key events to shortcut names, on any keyboard layout.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// Returns the name of the pressed key, such as "h", "3", "?" or "ArrowLeft". Returns `None` if the
/// key is meant for a form field or the browser, or is an auto-repeated character.
pub fn shortcut(event: &KeyboardEvent) -> Option<String> {
    // Autofill fires a `keydown` that is not a `KeyboardEvent`.
    let event = event.dyn_ref::<KeyboardEvent>()?;
    let key = event.key();
    let code = event.code();
    let name = match key.as_bytes() {
        [byte] if byte.is_ascii_alphanumeric() || *byte == b'?' => key.to_ascii_lowercase(),
        // If the key does not type a Latin letter or a digit, use its physical position.
        _ => match code.strip_prefix("Digit").or_else(|| code.strip_prefix("Key")) {
            Some(character) => character.to_ascii_lowercase(),
            None => key,
        },
    };
    let is_character = name.len() == 1;
    let fields =
        if is_character { "input[type=text],textarea,select" } else { "input,textarea,select" };
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_ignored = target.is_some_and(|it| it.matches(fields).unwrap_or(false))
        || event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
        || is_character && event.repeat();
    (!is_ignored).then_some(name)
}
