//! Numbers that know whether they are proven.

use serde::{Deserialize, Serialize};

use crate::rules::Side;

/// The engine's opinion. It is no `i32`, so nothing that states a fact will take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Estimate(pub(super) i32);

impl Estimate {
    pub(crate) fn guess(self) -> i32 {
        self.0
    }
}

/// A margin, or the cost of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Proven(i32),
    Estimated(Estimate),
}

impl Value {
    pub(super) fn new(number: i32, is_proven: bool) -> Self {
        if is_proven { Self::Proven(number) } else { Self::Estimated(Estimate(number)) }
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

    /// The number, proven or not: for a page hook, or the height of a point on a graph.
    pub fn best_guess(self) -> i32 {
        match self {
            Self::Proven(number) | Self::Estimated(Estimate(number)) => number,
        }
    }

    /// `owner`'s margin, as `side` sees it.
    pub fn seen_by(self, side: Side, owner: Side) -> Self {
        if side == owner { self } else { Self::new(-self.best_guess(), self.is_proven()) }
    }
}
