//! The result of analysing a position.

use serde::{Deserialize, Serialize};

use super::{
    turn::pits,
    value::{Estimate, Value},
};
use crate::rules::{Move, Pit};

/// The margin after every legal move in a position, and the best turn to play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The mover's margin after each of pits 1 to 6.
    pub pits: [Option<Value>; 6],
    /// The recommended turn, or `None` once the game is over.
    pub plan: Option<Plan>,
}

impl Analysis {
    /// The mover's margin after `pit`, or `None` if the pit cannot be played.
    pub fn margin(&self, pit: Pit) -> Option<Value> {
        self.pits[pit.index()]
    }

    /// How many of the margins are only estimates.
    pub fn unproven(&self) -> usize {
        self.pits.iter().flatten().filter(|it| !it.is_proven()).count()
    }
}

/// A recommended turn, from its first move to the move that ends it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The pits in order, free turns included.
    pub steps: Vec<Pit>,
    /// The number of seeds that the turn stores, including any final sweep.
    pub stored: u8,
    pub status: PlanStatus,
}

impl Plan {
    pub(super) fn of(turn: &[Move], status: PlanStatus) -> Option<Self> {
        let first = turn.first()?;
        let last = turn.last()?;
        let stored = last.after.store(first.side) - first.before.store(first.side);
        Some(Self { steps: pits(turn), stored, status })
    }
}

/// How much the engine has proven about a [`Plan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlanStatus {
    /// No turn is better, and this is the mover's margin.
    Best(i32),
    /// No turn stores more seeds. `wins` is true if the store then holds more than half of them.
    Richest { wins: bool },
    /// The turn takes the store past half of the seeds, though another turn may store more.
    Wins,
    /// The turn is only estimated to be best, with this margin.
    Likely(Estimate),
}
