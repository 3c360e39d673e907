//! What one move was worth. Only a proof gives a grade, a reason or a better line.

use serde::{Deserialize, Serialize};

use super::{
    reason::Reason,
    value::{Estimate, Value},
};
use crate::rules::{Pit, Side};

/// A move that keeps the result is a mistake if it costs this much of the margin.
const MISTAKE_FROM: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    /// It cost a little of the margin.
    Slip,
    /// It cost much of the margin.
    Mistake,
    /// It changed the result.
    Blunder,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// There was no other move.
    Forced,
    /// What the move seems to have cost.
    Estimated(Estimate),
    Proven(Judgement),
}

impl Verdict {
    /// The best margin less that of the move.
    pub fn cost(&self) -> Value {
        match self {
            Self::Forced => Value::Proven(0),
            Self::Estimated(cost) => Value::Estimated(*cost),
            Self::Proven(judgement) => Value::Proven(judgement.cost()),
        }
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        match self {
            Self::Proven(judgement) => Some(judgement),
            Self::Forced | Self::Estimated(_) => None,
        }
    }
}

/// A choice whose worth is proven. Its margins are the mover's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub side: Side,
    pub pit: Pit,
    /// The margin after the best move.
    pub best: i32,
    /// The margin after this one.
    pub kept: i32,
    /// There is one for every move but a best one.
    pub explanation: Option<Explanation>,
}

impl Judgement {
    pub fn cost(&self) -> i32 {
        self.best - self.kept
    }

    pub fn grade(&self) -> Grade {
        match self.cost() {
            0 => Grade::Best,
            _ if self.best.signum() != self.kept.signum() => Grade::Blunder,
            MISTAKE_FROM.. => Grade::Mistake,
            _ => Grade::Slip,
        }
    }
}

/// Why a move fell short. Both lines start from the position before it, go on with proven best
/// play by both sides, and stop once the reason has shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub reason: Reason,
    /// Whether the reason, and the stores where the lines stop, show less than half the cost.
    pub is_mostly_later: bool,
    /// The pits that are proven best. The first is the one that `better_line` follows.
    pub better: Vec<Pit>,
    pub played_line: Vec<Pit>,
    pub better_line: Vec<Pit>,
    /// How many moves of each line make up its first turn.
    pub(super) played_moves: usize,
    pub(super) better_moves: usize,
}

impl Explanation {
    /// The move played, and the best use of any free turns after it.
    pub(crate) fn played_turn(&self) -> &[Pit] {
        self.played_line.get(..self.played_moves).unwrap_or(&self.played_line)
    }

    /// The better move, and the best use of any free turns after it.
    pub(crate) fn better_turn(&self) -> &[Pit] {
        self.better_line.get(..self.better_moves).unwrap_or(&self.better_line)
    }
}
