//! Proven bounds on what is still to come in a position: what a long solve keeps as it goes, and
//! what the six-seed game starts from.

use std::{fmt, str::FromStr};

use super::sorted::line_of;
use crate::{
    engine::pits::Pits,
    rules::{Position, Variant},
};

/// Sorted lines, for the standard capture.
pub const SIX_SEEDS: &str = include_str!("six-seeds.tsv");

/// The least and the most of the seeds in play that the mover gets. A line has the position with
/// empty stores and South to move, and the margins that these come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub pits: Pits,
    pub least: i32,
    pub most: i32,
}

impl Bounds {
    /// What both say of one position. `None` if they cannot both be true.
    pub fn and(self, other: Self) -> Option<Self> {
        let (least, most) = (self.least.max(other.least), self.most.min(other.most));
        (least <= most).then_some(Self { least, most, ..self })
    }
}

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

pub fn find(pits: Pits, variant: Variant) -> Option<Bounds> {
    if variant != Variant::Standard {
        return None;
    }
    let line = line_of(SIX_SEEDS, &pits.position())?;
    Some(line.parse().expect("the shipped bounds are tested"))
}
