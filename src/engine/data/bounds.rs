//! Proven bounds on a position's share. `kalah solve --keep` saves them as checkpoints, and the
//! opening data of the six-seed game consists of them.

use std::{fmt, str::FromStr};

use super::{file::DataFile, store::EngineData};
use crate::{
    engine::pits::Pits,
    rules::{Position, Variant},
};

/// A lower and an upper bound, both inclusive, on the mover's share in a position.
///
/// As text, it is the position with empty stores and South to move, then both bounds as margins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub pits: Pits,
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    /// Intersects two sets of bounds on one position. Returns `None` if they contradict each other.
    pub fn and(self, other: Self) -> Option<Self> {
        let (least, most) = (self.least.max(other.least), self.most.min(other.most));
        (least <= most).then_some(Self { least, most, ..self })
    }
}

/// The error for a line that cannot be parsed as [`Bounds`].
#[derive(Debug, thiserror::Error)]
#[error(
    "not a position with empty stores, and the least and most of its margin, with tabs between"
)]
pub struct BadBounds;

impl FromStr for Bounds {
    type Err = BadBounds;

    fn from_str(line: &str) -> Result<Self, BadBounds> {
        let read = || {
            let [position, least, most] =
                line.trim().split('\t').collect::<Vec<_>>().try_into().ok()?;
            let position: Position = position.parse().ok()?;
            let pits = Some(Pits::of(&position)).filter(|it| it.position() == position)?;
            let share = |margin: &str| {
                let twice = i32::from(margin.parse::<i8>().ok()?) + pits.seeds();
                (twice % 2 == 0 && (0..=pits.seeds()).contains(&(twice / 2))).then_some(twice / 2)
            };
            Some(Self { pits, least: share(least)?, most: share(most)? })
        };
        read().filter(|it| it.least <= it.most).ok_or(BadBounds)
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [least, most] = [self.least, self.most].map(|share| 2 * share - self.pits.seeds());
        write!(f, "{}\t{least}\t{most}", self.pits.position())
    }
}

/// Looks up a position in the shipped six-seed bounds.
pub fn find(data: &EngineData, pits: Pits, variant: Variant) -> Option<Bounds> {
    data.find(DataFile::SixSeeds, &pits.position()).filter(|_| variant == Variant::Standard)
}
