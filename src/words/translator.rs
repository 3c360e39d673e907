//! Looks up a message by its id, and fills in its variables. There is one translator at a time.
//! Messages without variables are cached until the language changes.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
};

use super::variable::Variable;

/// Returns the message with this id in the current language. The result is a `&'static str` if
/// there are no variables, and otherwise a `String`. As in a struct literal, `pit` is short for
/// `pit = pit`. `scripts/messages.ts` checks every call against the message files.
#[macro_export]
macro_rules! say {
    ($id:literal) => {
        $crate::words::translator::fixed($id)
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::words::translator::filled(
            $id,
            &[$((stringify!($name), $crate::say!(@value $name $($value)?).into())),+],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A function that formats the message with this id in one language.
pub type Translator = fn(id: &str, variables: &[(&str, Variable)]) -> String;

/// Native code starts with English. The page installs a translator that uses Fluent's JavaScript
/// library, which gets every language's plurals and number formats from the browser.
#[cfg(all(feature = "english", not(target_arch = "wasm32")))]
const DEFAULT_TRANSLATOR: Translator = super::fluent::english;
#[cfg(not(all(feature = "english", not(target_arch = "wasm32"))))]
const DEFAULT_TRANSLATOR: Translator = |id, _| id.to_owned();

thread_local! {
    static TRANSLATOR: Cell<Translator> = const { Cell::new(DEFAULT_TRANSLATOR) };
    static CACHE: RefCell<HashMap<&'static str, &'static str>> = RefCell::default();
}

/// Sets the translator and clears the cache. The page calls this before it uses any message, and
/// again whenever the language changes.
pub fn install(translator: Translator) {
    TRANSLATOR.set(translator);
    CACHE.take();
}

/// Returns a message that has no variables. Use [`say!`] rather than calling this.
pub fn fixed(id: &'static str) -> &'static str {
    CACHE.with_borrow_mut(|cache| *cache.entry(id).or_insert_with(|| filled(id, &[]).leak()))
}

/// Returns a message with its variables filled in. Use [`say!`] rather than calling this.
pub fn filled(id: &str, variables: &[(&str, Variable)]) -> String {
    TRANSLATOR.get()(id, variables)
}

/// Wraps a player's name in Unicode isolation marks if it needs them. They stop a right-to-left
/// name from reordering the sentence round it, and the name "you" from matching the `[you]`
/// selector.
pub(super) fn isolate_name(name: &str) -> String {
    let is_right_to_left =
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fefc}');
    if name == "you" || name.contains(is_right_to_left) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.to_owned()
    }
}
