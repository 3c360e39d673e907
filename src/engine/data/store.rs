//! The data files that an engine has. The command and the library have all of them compiled in,
//! and the worker adds each one when it has been downloaded.

use std::{
    borrow::Cow,
    collections::HashMap,
    str::FromStr,
    sync::{Arc, LazyLock, OnceLock},
};

use strum::VariantArray;

use super::{
    file::{DataFile, Source},
    packed::UnpackedTable,
    sorted::find_line,
};
use crate::rules::Position;

enum Contents {
    Text(&'static str),
    Unpacked(UnpackedTable),
    Weights(Cow<'static, [u8]>),
}

/// The error for a download that is not the data file that was asked for.
#[derive(Debug, PartialEq, Eq)]
pub struct BadDataFile;

/// A set of data files. The default has none. A lookup in a missing table finds nothing.
#[derive(Default)]
pub struct EngineData {
    files: [OnceLock<Contents>; DataFile::VARIANTS.len()],
    /// A cache for [`super::six_seed_results`].
    pub(super) six_seed_results: OnceLock<HashMap<Position, bool>>,
}

impl EngineData {
    /// Every file, compiled in.
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<EngineData>> = LazyLock::new(|| {
            let data = EngineData::default();
            for &file in DataFile::VARIANTS {
                data.files[file as usize].get_or_init(|| match file.source() {
                    Source::Table(_, lines) => Contents::Text(lines),
                    Source::Weights(bytes) => Contents::Weights(bytes.into()),
                });
            }
            Arc::new(data)
        });
        BUILT_IN.clone()
    }

    /// Adds a file, from the bytes that [`DataFile::pack`] made.
    pub fn add(&self, file: DataFile, packed: &[u8]) -> Result<(), BadDataFile> {
        let contents = if file.has_weights() {
            let Ok((bytes, [])) = postcard::take_from_bytes::<Vec<u8>>(packed) else {
                return Err(BadDataFile);
            };
            Contents::Weights(bytes.into())
        } else {
            Contents::Unpacked(UnpackedTable::read(packed).ok_or(BadDataFile)?)
        };
        self.files[file as usize].get_or_init(|| contents);
        Ok(())
    }

    pub fn has(&self, file: DataFile) -> bool {
        self.files[file as usize].get().is_some()
    }

    pub(crate) fn weights(&self, file: DataFile) -> Option<&[u8]> {
        match self.files[file as usize].get()? {
            Contents::Weights(bytes) => Some(bytes),
            Contents::Text(_) | Contents::Unpacked(_) => None,
        }
    }

    /// Looks up a position in a table, and parses its line.
    pub(super) fn find<Entry: FromStr>(
        &self,
        file: DataFile,
        position: &Position,
    ) -> Option<Entry> {
        match self.files[file as usize].get()? {
            Contents::Text(lines) => find_line(lines, position).map(parse),
            Contents::Unpacked(table) => table.line(position).as_deref().map(parse),
            Contents::Weights(_) => None,
        }
    }

    /// Parses every line of a table.
    pub(super) fn entries<Entry: FromStr>(&self, file: DataFile) -> Vec<Entry> {
        match self.files[file as usize].get() {
            Some(Contents::Text(lines)) => lines.lines().map(parse).collect(),
            Some(Contents::Unpacked(table)) => table.lines().iter().map(|it| parse(it)).collect(),
            Some(Contents::Weights(_)) | None => Vec::new(),
        }
    }
}

fn parse<Entry: FromStr>(line: &str) -> Entry {
    line.parse().ok().expect("the shipped tables are tested")
}
