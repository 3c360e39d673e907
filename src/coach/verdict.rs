//! What one move was worth.

use serde::{Deserialize, Serialize};

use super::{idea::Idea, reason::Reason, remark::Remark, value::Value};
use crate::rules::{Pit, Side};

/// A move that keeps the result is a mistake only if it costs this much of the margin.
pub(super) const MISTAKE_FROM: i32 = 6;
/// A game is still open for a side that is no further behind than this, or less far ahead.
const OPEN_MARGIN: i32 = 8;
/// A capture that is missed or allowed is worth a look in any game, if it costs this much.
const PLAIN_COST: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    /// It cost little, or came when the game was already lost or safely won. It is not marked.
    Slip,
    /// It kept the result, but has something to teach.
    Mistake,
    /// It changed the result.
    Blunder,
}

/// Its margins are the mover's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub side: Side,
    pub pit: Pit,
    /// The margin after the best move.
    pub best: Value,
    /// The margin after this one.
    pub kept: Value,
    /// Whether the signs of both are proven, even if their sizes are not.
    pub is_result_proven: bool,
    pub is_forced: bool,
    /// Whether a store already held over half the seeds.
    pub was_decided: bool,
    pub explanation: Option<Explanation>,
}

impl Verdict {
    pub fn cost(&self) -> Value {
        let is_proven = self.is_forced || self.best.is_proven() && self.kept.is_proven();
        Value::new(self.best.best_guess() - self.kept.best_guess(), is_proven)
    }

    /// Whether it made the result worse, or seems to have.
    pub fn changes_result(&self) -> bool {
        self.best.best_guess().signum() != self.kept.best_guess().signum()
    }

    /// Only a proof gives one.
    pub fn grade(&self) -> Option<Grade> {
        if self.is_result_proven && self.changes_result() {
            return Some(Grade::Blunder);
        }
        Some(match self.cost().proven()? {
            0 => Grade::Best,
            cost if self.is_instructive(cost) => Grade::Mistake,
            _ => Grade::Slip,
        })
    }

    /// The idea that the move missed, or seems to have.
    pub fn idea(&self) -> Option<Idea> {
        self.explanation.as_ref()?.advice.reason.idea()
    }

    pub fn is_fault(&self) -> bool {
        self.grade() >= Some(Grade::Mistake)
    }

    fn is_instructive(&self, cost: i32) -> bool {
        let Some(why) = self.explanation.as_ref().filter(|_| !self.was_decided) else {
            return false;
        };
        let idea = self.idea();
        let is_open =
            self.best.best_guess() >= -OPEN_MARGIN && self.kept.best_guess() < OPEN_MARGIN;
        let is_capture =
            matches!(idea, Some(Idea::TakeThePile | Idea::GuardThePile | Idea::GoRound));
        is_open && idea.is_some() && cost >= MISTAKE_FROM
            || is_capture && why.is_visible && cost >= PLAIN_COST
    }
}

/// Why a move fell short. Both lines start from the position before it, and stop once the reason
/// has shown. They are proven best play if the cost is proven, and otherwise what looks best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// What the better move does.
    pub advice: Remark,
    /// What the move played misses or allows.
    pub setback: Remark,
    /// Whether the reason accounts for less than half of the cost.
    pub is_mostly_later: bool,
    /// Whether a person could find the better move by counting, as in a puzzle.
    pub is_visible: bool,
    /// The best pits. The first is the one that `better_line` follows.
    pub better: Vec<Pit>,
    pub played_line: Vec<Pit>,
    pub better_line: Vec<Pit>,
}

impl Explanation {
    /// The one thing to say in a review. A threat that the move itself made can only be drawn on
    /// the board after it.
    pub fn remark(&self) -> Remark {
        match self.advice.reason {
            Reason::DeniesCapture | Reason::DeniesRun | Reason::DeniesRelay => self.setback.clone(),
            _ => self.advice.clone(),
        }
    }
}
