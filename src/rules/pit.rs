//! The places on the board: pits and stores.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Side;

/// One of a side's six pits, numbered 1 to 6 in sowing order. Pit 6 is beside the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit(u8);

impl Pit {
    /// Pits 1 to 6.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// Returns `None` unless `number` is from 1 to 6.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=6) { Some(Self(number - 1)) } else { None }
    }

    /// The pit that a digit from `'1'` to `'6'` names.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::new(digit.to_digit(10)? as u8)
    }

    /// The pit's number, from 1 to 6.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The pit's index in its row, from 0 to 5.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The other side's pit that faces this one.
    pub const fn across(self) -> Self {
        Self(5 - self.0)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Any of the fourteen places that hold seeds.
///
/// [`Hole::index`] counts them anticlockwise:
///
/// ```text
///       12 11 10  9  8  7        North's pits 6 to 1
///    13                    6     the stores
///        0  1  2  3  4  5        South's pits 1 to 6
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Hole {
    /// A side's pit.
    Pit(Side, Pit),
    /// A side's store.
    Store(Side),
}

impl Hole {
    /// All fourteen holes, in the order of [`Hole::index`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..14).map(|index| {
            let side = Side::ALL[index / 7];
            Pit::ALL.get(index % 7).map_or(Self::Store(side), |&pit| Self::Pit(side, pit))
        })
    }

    /// The side that the hole belongs to.
    pub const fn owner(self) -> Side {
        let (Self::Pit(side, _) | Self::Store(side)) = self;
        side
    }

    /// The hole's index on the board, from 0 to 13.
    pub const fn index(self) -> usize {
        match self {
            Self::Pit(side, pit) => side as usize * 7 + pit.index(),
            Self::Store(side) => side as usize * 7 + 6,
        }
    }

    /// The hole that `mover` sows into after this one. Sowing skips the opponent's store.
    pub(super) fn next(self, mover: Side) -> Self {
        match self {
            Self::Pit(side, Pit(5)) if side == mover => Self::Store(side),
            Self::Pit(side, Pit(5)) | Self::Store(side) => Self::Pit(!side, Pit(0)),
            Self::Pit(side, Pit(index)) => Self::Pit(side, Pit(index + 1)),
        }
    }
}
