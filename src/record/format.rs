//! What every stored value has in common: JSON with a version. `docs/formats.md` describes each.
//!
//! Stored shapes are a promise: what one release wrote, every later one reads.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Serializer, error::Category, ser::Formatter};

use crate::game::form::BadGame;

/// One reader with defaults serves every format so far. `upgrade` does what defaults cannot.
pub(crate) const VERSION: u32 = 4;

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
    let mut reader = serde_json::Deserializer::from_str(json);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        match (error.inner().classify(), error.path().iter().next()) {
            (Category::Eof, _) => Unreadable::CutOff(error.inner().line()),
            (Category::Data, Some(field)) => Unreadable::BadField(field.to_string()),
            (Category::Data, None) => Unreadable::Incomplete,
            (Category::Syntax | Category::Io, _) => Unreadable::Garbled(error.inner().line()),
        }
    })?;
    reader.end().map(|()| value).map_err(|error| Unreadable::Garbled(error.line()))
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
