//! The opening atlas: the exact margin after every pit, early in the standard game.

use std::{fmt, str::FromStr};

use super::sorted;
use crate::rules::{Pit, Position, Variant};

/// Sorted lines, each as `kalah solve` prints it.
pub const LINES: &str = include_str!("atlas.tsv");

/// A position, and the mover's exact margin after each pit that has seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AtlasEntry {
    pub position: Position,
    pub margins: [Option<i32>; 6],
}

impl AtlasEntry {
    /// The legal moves, each with its margin.
    pub fn moves(&self) -> impl Iterator<Item = (Pit, i32)> + use<> {
        Pit::ALL.into_iter().zip(self.margins).filter_map(|(pit, margin)| Some((pit, margin?)))
    }

    pub fn best_pits(&self) -> impl Iterator<Item = Pit> + use<> {
        let best = self.margin();
        self.moves().filter_map(move |(pit, margin)| (margin == best).then_some(pit))
    }

    /// The margin of the best move.
    pub fn margin(&self) -> i32 {
        let finished = self.position.lead(self.position.mover());
        self.moves().map(|(_, margin)| margin).max().unwrap_or(finished)
    }
}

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

/// The entry is given with South to move.
pub fn find(position: &Position, variant: Variant) -> Option<AtlasEntry> {
    let line = sorted::line_of(LINES, position).filter(|_| variant == Variant::Standard)?;
    Some(line.parse().expect("the shipped atlas is tested"))
}
