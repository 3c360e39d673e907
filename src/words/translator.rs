//! Turns a message's id and its variables into words. There is one translator, and a message without
//! variables is made once for each change of language.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
};

use super::players::Who;
use crate::rules::Pit;

/// The message with this id. With no variables it is a `&'static str`, and otherwise a `String`.
/// As in a struct, `pit` is short for `pit = pit`. `scripts/messages.ts` checks every call.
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

pub enum Variable {
    Number(f64),
    Text(String),
}

pub type Translator = fn(id: &str, variables: &[(&str, Variable)]) -> String;

/// The browser has a Fluent of its own, which knows every language's plurals and numbers.
#[cfg(all(feature = "english", not(target_arch = "wasm32")))]
const USUAL: Translator = super::fluent::english;
#[cfg(not(all(feature = "english", not(target_arch = "wasm32"))))]
const USUAL: Translator = |id, _| id.to_owned();

thread_local! {
    static TRANSLATOR: Cell<Translator> = const { Cell::new(USUAL) };
    static FIXED: RefCell<HashMap<&'static str, &'static str>> = RefCell::default();
}

/// Call before anything is said, and again when the language has changed.
pub fn install(translator: Translator) {
    TRANSLATOR.set(translator);
    FIXED.take();
}

pub fn fixed(id: &'static str) -> &'static str {
    FIXED.with_borrow_mut(|made| *made.entry(id).or_insert_with(|| filled(id, &[]).leak()))
}

pub fn filled(id: &str, variables: &[(&str, Variable)]) -> String {
    TRANSLATOR.get()(id, variables)
}

/// A name that cannot turn the sentence round it, nor be taken for the selector "you".
pub(super) fn isolated(name: &str) -> String {
    let runs_leftward =
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fefc}');
    if name == "you" || name.contains(runs_leftward) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.to_owned()
    }
}

macro_rules! variables {
    ($variant:ident: $($kind:ty),+ => |$value:ident| $convert:expr) => {$(
        impl From<$kind> for Variable {
            fn from($value: $kind) -> Self {
                Self::$variant($convert)
            }
        }
    )+};
}

variables!(Number: u8, u16, u32, i32 => |number| number.into());
variables!(Number: usize => |number| number as f64);
variables!(Number: Pit => |pit| pit.number().into());
variables!(Text: &str, String, char => |text| text.to_string());
variables!(Text: Who<'_> => |who| match who {
    Who::You => "you".to_owned(),
    Who::Named(name) => name.to_owned(),
});
