//! Reading and writing versioned JSON, which every stored value is. `docs/formats.md` describes
//! each value. Whatever one release has written, every later release must be able to read.

use std::{collections::HashMap, io};

use serde::{Deserialize, Serialize};
use serde_json::{Serializer, error::Category, ser::Formatter, value::RawValue};

use crate::game::form::BadGame;

/// The current format. Older version numbers are accepted too, because `migration` has added any
/// missing fields by the time a value is read.
pub const VERSION: u32 = 4;

/// The reason why a stored value cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// A later release wrote it, in this format.
    Newer(u32),
    /// The text ends too early, at this line.
    CutOff(usize),
    /// The text is not valid JSON at this line.
    Garbled(usize),
    /// A required field is missing.
    Incomplete,
    /// The field with this name has an invalid value.
    BadField(String),
    BadGame(BadGame),
    WrongScore,
    Unfinished,
    BadDate,
}

impl Unreadable {
    pub(super) fn bad_field(name: &str) -> Self {
        Self::BadField(name.to_owned())
    }
}

/// A value that can be stored as versioned JSON.
pub trait Saved: Sized {
    fn write(&self) -> String;
    fn read(json: &str) -> Result<Self, Unreadable>;
    /// Combines two copies of the value. Lists and totals are merged, in a way that does not depend
    /// on their order. Where that is impossible, as for two different games, `later` wins.
    fn merge(self, later: Self) -> Self;
}

/// Inserts into a sorted list those items that it does not contain yet. For a short list this also
/// serves in place of `sort`, which adds about 1 kB to the download for each type that it sorts.
pub(super) fn insert_sorted<T: Ord>(sorted: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if let Err(index) = sorted.binary_search(&item) {
            sorted.insert(index, item);
        }
    }
}

/// Parses the fields that `T` has, and ignores any others.
pub(super) fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Unreadable> {
    serde_json::from_str(json).map_err(|error| match error.classify() {
        Category::Eof => Unreadable::CutOff(error.line()),
        Category::Data => {
            field_at_fault(json, &error).map_or(Unreadable::Incomplete, Unreadable::BadField)
        }
        Category::Syntax | Category::Io => Unreadable::Garbled(error.line()),
    })
}

/// The object's fields with their values unparsed. It is empty if `json` is not an object.
pub(super) fn raw_fields(json: &str) -> HashMap<String, &RawValue> {
    serde_json::from_str(json).unwrap_or_default()
}

/// The top-level field in which parsing failed. `serde_path_to_error` could find it too, but adds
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

/// Parses a stored value. The version is checked first, because a newer format may have any shape.
pub(super) fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    match parse::<Header>(json)?.version {
        0 => Err(Unreadable::bad_field("version")),
        1..=VERSION => parse(json),
        newer => Err(Unreadable::Newer(newer)),
    }
}

/// The text that every value written by [`to_json`] starts with.
pub(super) fn version_prefix() -> String {
    format!(r#"{{"version":{VERSION},"#)
}

/// Writes the version, followed by the fields of `value`.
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

/// A JSON formatter that escapes every non-ASCII character, so that a text editor cannot damage a
/// name by saving a backup in another encoding.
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
