//! The margin of every pit in a position, and the best whole turn.

use serde::{Deserialize, Serialize};

use super::{
    turn::pits,
    value::{Estimate, Value},
};
use crate::rules::{Move, Pit};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The mover's margin after each of pits 1 to 6.
    pub pits: [Option<Value>; 6],
    /// `None` once the game is over.
    pub plan: Option<Plan>,
}

impl Analysis {
    /// The mover's margin after `pit`, if it can be played.
    pub fn margin(&self, pit: Pit) -> Option<Value> {
        self.pits[pit.index()]
    }

    /// How many of the margins are only estimates.
    pub fn unproven(&self) -> usize {
        self.pits.iter().flatten().filter(|it| !it.is_proven()).count()
    }
}

/// A whole turn to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The pits in order, free turns included.
    pub steps: Vec<Pit>,
    /// What the turn stores, with any sweep.
    pub stored: u8,
    pub standing: Standing,
}

impl Plan {
    pub(super) fn of(turn: &[Move], standing: Standing) -> Option<Self> {
        let first = turn.first()?;
        let last = turn.last()?;
        let stored = last.after.store(first.side) - first.before.store(first.side);
        Some(Self { steps: pits(turn), stored, standing })
    }
}

/// What is known of a [`Plan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// No turn is better, and this is the mover's margin.
    Best(i32),
    /// No turn stores more. It `wins` if it takes the store past half the seeds.
    Richest { wins: bool },
    /// It takes the store past half the seeds, though another turn may store still more.
    Wins,
    /// It looks best, with about this margin.
    Likely(Estimate),
}
