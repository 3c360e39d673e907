//! Numbers that record whether they are proven or estimated.

use serde::{Deserialize, Serialize};

use crate::rules::Side;

/// An unproven number: the engine's best guess, with proven lower and upper bounds. It is a
/// separate type from `i32` so that an estimate cannot be passed to code that presents a number as
/// a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Estimate {
    pub(super) guess: i32,
    pub(super) least: i32,
    pub(super) most: i32,
}

impl Estimate {
    pub(super) fn unbounded(guess: i32) -> Self {
        Self { guess, least: -i32::MAX, most: i32::MAX }
    }

    pub(crate) fn guess(self) -> i32 {
        self.guess
    }
}

/// A margin or the cost of a move, either proven or estimated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Proven(i32),
    Estimated(Estimate),
}

impl Value {
    pub(super) fn new(number: i32, is_proven: bool) -> Self {
        if is_proven { Self::Proven(number) } else { Self::Estimated(Estimate::unbounded(number)) }
    }

    pub fn proven(self) -> Option<i32> {
        match self {
            Self::Proven(number) => Some(number),
            Self::Estimated(_) => None,
        }
    }

    pub fn is_proven(self) -> bool {
        self.proven().is_some()
    }

    /// The number, whether or not it is proven. Use it where the difference is not shown, as for
    /// the height of a point on a graph.
    pub fn best_guess(self) -> i32 {
        self.as_estimate().guess
    }

    /// The proven lower and upper bounds.
    pub fn bounds(self) -> (i32, i32) {
        let Estimate { least, most, .. } = self.as_estimate();
        (least, most)
    }

    pub(super) fn as_estimate(self) -> Estimate {
        match self {
            Self::Proven(number) => Estimate { guess: number, least: number, most: number },
            Self::Estimated(estimate) => estimate,
        }
    }

    /// Converts a margin from the point of view of `owner` to that of `side`.
    pub fn seen_by(self, side: Side, owner: Side) -> Self {
        match self {
            _ if side == owner => self,
            Self::Proven(number) => Self::Proven(-number),
            Self::Estimated(Estimate { guess, least, most }) => {
                Self::Estimated(Estimate { guess: -guess, least: -most, most: -least })
            }
        }
    }
}
