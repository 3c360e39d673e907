//! What every stored value has in common: JSON with a version. `docs/formats.md` describes each.
//!
//! Stored shapes are a promise: what one release wrote, every later one reads.

use std::{collections::HashMap, io};

use serde::{Deserialize, Serialize};
use serde_json::{Serializer, error::Category, ser::Formatter, value::RawValue};

use crate::game::form::BadGame;

/// One reader with defaults serves every format so far. `upgrade` does what defaults cannot.
pub const VERSION: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer(u32),
    /// It stops in the middle, at this line.
    CutOff(usize),
    /// It stops being JSON at this line.
    Garbled(usize),
    /// Something that it must have is not there.
    Incomplete,
    /// The field of this name holds something that it cannot.
    BadField(String),
    BadGame(BadGame),
    WrongScore,
    Unfinished,
    BadDate,
}

/// Something with a versioned JSON form.
pub trait Saved: Sized {
    fn write(&self) -> String;
    fn read(json: &str) -> Result<Self, Unreadable>;
    /// One value from two copies. Facts are united, in whichever order they come. Of what cannot
    /// be united, such as two different games for the play page, the later copy stands.
    fn merge(self, later: Self) -> Self;
}

/// Adds to a sorted list whichever items it lacks.
pub(super) fn unite<T: Ord>(sorted: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if let Err(index) = sorted.binary_search(&item) {
            sorted.insert(index, item);
        }
    }
}

/// Reads those fields of `json` that `T` has.
pub(super) fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Unreadable> {
    serde_json::from_str(json).map_err(|error| match error.classify() {
        Category::Eof => Unreadable::CutOff(error.line()),
        Category::Data => {
            field_at_fault(json, &error).map_or(Unreadable::Incomplete, Unreadable::BadField)
        }
        Category::Syntax | Category::Io => Unreadable::Garbled(error.line()),
    })
}

/// The object's fields with their values unread, or none if `json` is no object.
pub(super) fn raw_fields(json: &str) -> HashMap<String, &RawValue> {
    serde_json::from_str(json).unwrap_or_default()
}

/// The last field that the parser had reached. `serde_path_to_error` can tell that too, but adds
/// 10 kB to the download.
fn field_at_fault(json: &str, error: &serde_json::Error) -> Option<String> {
    let lines_before = json.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>() + error.column();
    if offset == json.trim_end().len() && error.to_string().starts_with("missing field") {
        return None;
    }
    let start_of = |value: &RawValue| value.get().as_ptr().addr() - json.as_ptr().addr();
    let reached = raw_fields(json).into_iter().filter(|(_, value)| start_of(value) <= offset);
    reached.max_by_key(|(_, value)| start_of(value)).map(|(name, _)| name)
}

/// The version is checked first, because a newer format may have any shape.
pub(super) fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    match parse::<Header>(json)?.version {
        0 => Err(Unreadable::BadField("version".to_owned())),
        1..=VERSION => parse(json),
        newer => Err(Unreadable::Newer(newer)),
    }
}

/// The fields of `value`, after the version.
pub(super) fn to_json(value: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u32,
        #[serde(flatten)]
        value: T,
    }

    let mut json = Vec::new();
    let versioned = Versioned { version: VERSION, value };
    versioned.serialize(&mut Serializer::with_formatter(&mut json, Ascii)).expect("plain data");
    String::from_utf8(json).expect("JSON is UTF-8")
}

/// Escapes all that is not ASCII, so that no editor's choice of encoding can damage a name.
struct Ascii;

impl Formatter for Ascii {
    fn write_string_fragment<W: ?Sized + io::Write>(
        &mut self,
        to: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.encode_utf16().try_for_each(|unit| match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii() => to.write_all(&[byte]),
            _ => write!(to, "\\u{unit:04x}"),
        })
    }

    /// A backup's games are raw values, and each gets a line of its own.
    fn write_raw_fragment<W: ?Sized + io::Write>(
        &mut self,
        to: &mut W,
        json: &str,
    ) -> io::Result<()> {
        to.write_all(b"\n")?;
        self.write_string_fragment(to, json)
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
