//! The opening atlas: a table of the exact margin after every move, for positions early in the
//! standard game. Its lines are in the format that `kalah solve` prints.

use std::{fmt, str::FromStr};

use super::{file::DataFile, store::EngineData};
use crate::rules::{Pit, Position, Variant};

/// One line of the atlas: a position, and the mover's exact margin after each non-empty pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AtlasEntry {
    pub position: Position,
    pub margins: [Option<i32>; 6],
}

impl AtlasEntry {
    /// Returns the legal moves, each with its margin.
    pub fn moves(&self) -> impl Iterator<Item = (Pit, i32)> + use<> {
        Pit::ALL.into_iter().zip(self.margins).filter_map(|(pit, margin)| Some((pit, margin?)))
    }

    pub fn best_pits(&self) -> impl Iterator<Item = Pit> + use<> {
        let best = self.margin();
        self.moves().filter_map(move |(pit, margin)| (margin == best).then_some(pit))
    }

    /// Returns the margin of the best move, or the final lead if the game is over.
    pub fn margin(&self) -> i32 {
        let finished = self.position.lead(self.position.mover());
        self.moves().map(|(_, margin)| margin).max().unwrap_or(finished)
    }
}

/// The error for a line that cannot be parsed as an [`AtlasEntry`].
#[derive(Debug, thiserror::Error)]
#[error("not a position and six margins, with tabs between")]
pub struct BadAtlasEntry;

impl FromStr for AtlasEntry {
    type Err = BadAtlasEntry;

    fn from_str(line: &str) -> Result<Self, BadAtlasEntry> {
        let read = || {
            let mut fields = line.trim().split('\t');
            let position = fields.next()?.parse().ok()?;
            let margin =
                |field: &str| if field == "-" { Some(None) } else { field.parse().ok().map(Some) };
            let margins = fields.map(margin).collect::<Option<Vec<_>>>()?.try_into().ok()?;
            Some(Self { position, margins })
        };
        read().ok_or(BadAtlasEntry)
    }
}

impl fmt::Display for AtlasEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.position.fmt(f)?;
        self.margins.iter().try_for_each(|margin| match margin {
            Some(margin) => write!(f, "\t{margin}"),
            None => f.write_str("\t-"),
        })
    }
}

/// Looks up a position. The entry's position always has South to move, so it may be mirrored.
pub fn find(data: &EngineData, position: &Position, variant: Variant) -> Option<AtlasEntry> {
    data.find(DataFile::Atlas, position).filter(|_| variant == Variant::Standard)
}
