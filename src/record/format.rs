//! Reading and writing versioned JSON, which every stored value is. `docs/formats.md` describes
//! each value. Whatever one release has written, every later release must be able to read.

use std::io;

use serde::{Deserialize, Deserializer, Serialize, de::Visitor, forward_to_deserialize_any};
use serde_json::{Serializer, error::Category, ser::Formatter};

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
    /// A required field is missing, or has a value of the wrong type. See [`naming_the_field`].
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
    let mut deserializer = serde_json::Deserializer::from_str(json);
    let value = T::deserialize(ObjectOnly(&mut deserializer));
    value.and_then(|value| deserializer.end().map(|()| value)).map_err(|error| cause(&error))
}

/// A deserializer that reads a struct only from an object. serde_json would also accept an array of
/// its fields, which takes a second parser for each struct.
struct ObjectOnly<D>(D);

impl<'de, D: Deserializer<'de>> Deserializer<'de> for ObjectOnly<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_map(visitor)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

fn cause(error: &serde_json::Error) -> Unreadable {
    match error.classify() {
        Category::Eof => Unreadable::CutOff(error.line()),
        Category::Data => Unreadable::Incomplete,
        Category::Syntax | Category::Io => Unreadable::Garbled(error.line()),
    }
}

/// If `json` could not be read as a `T` because of one field's value, names that field. This parses
/// it again, with code that only backups need.
pub(super) fn naming_the_field<'a, T: Deserialize<'a>>(
    json: &'a str,
    cause: Unreadable,
) -> Unreadable {
    match cause {
        Unreadable::Incomplete => bad_field::<Header>(json)
            .or_else(|| bad_field::<T>(json))
            .map_or(cause, Unreadable::BadField),
        other => other,
    }
}

fn bad_field<'a, T: Deserialize<'a>>(json: &'a str) -> Option<String> {
    let mut deserializer = serde_json::Deserializer::from_str(json);
    let error = serde_path_to_error::deserialize::<_, T>(ObjectOnly(&mut deserializer)).err()?;
    error.path().iter().next().map(ToString::to_string)
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// Parses a stored value. The version is checked first, because a newer format may have any shape.
pub(super) fn from_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Unreadable> {
    let version = if is_current(json) { VERSION } else { parse::<Header>(json)?.version };
    match version {
        0 => Err(Unreadable::bad_field("version")),
        1..=VERSION => parse(json),
        newer => Err(Unreadable::Newer(newer)),
    }
}

/// Whether the text starts as every value written by [`to_json`] does. That needs no parsing.
pub(super) fn is_current(json: &str) -> bool {
    let version = json.strip_prefix(r#"{"version":"#).and_then(|rest| rest.split_once(','));
    version.is_some_and(|(version, _)| version.parse() == Ok(VERSION))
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
        if text.is_ascii() {
            return to.write_all(text.as_bytes());
        }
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
