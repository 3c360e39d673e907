//! Keyboard shortcuts, on any layout.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// The name of a key that is not meant for a field or the browser: "h", "3", "?", "ArrowLeft".
pub fn shortcut(event: &KeyboardEvent) -> Option<String> {
    // Autofill sends a keydown that is no keyboard event.
    let event = event.dyn_ref::<KeyboardEvent>()?;
    let key = event.key();
    let code = event.code();
    let name = match key.as_bytes() {
        [byte] if byte.is_ascii_alphanumeric() || *byte == b'?' => key.to_ascii_lowercase(),
        // Where a key types no Latin letter or digit, its place on the keyboard counts.
        _ => match code.strip_prefix("Digit").or_else(|| code.strip_prefix("Key")) {
            Some(mark) => mark.to_ascii_lowercase(),
            None => key,
        },
    };
    let is_character = name.len() == 1;
    let fields =
        if is_character { "input[type=text],textarea,select" } else { "input,textarea,select" };
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_taken = target.is_some_and(|it| it.matches(fields).unwrap_or(false))
        || event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
        || is_character && event.repeat();
    (!is_taken).then_some(name)
}
