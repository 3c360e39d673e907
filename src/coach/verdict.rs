//! The evaluation of one move: its cost, its grade and the explanation of any mistake.

use serde::{Deserialize, Serialize};

use super::{idea::Idea, reason::Reason, remark::Remark, value::Value};
use crate::rules::{Pit, Side};

/// The lowest cost at which a move that keeps the result can be graded as a mistake.
pub(super) const MIN_MISTAKE_COST: i32 = 6;
/// A game counts as still open while the margin is within about this many seeds of a draw.
const OPEN_MARGIN: i32 = 8;
/// Missing or allowing an obvious capture is a mistake at this cost, even if the game is not close.
const MIN_CAPTURE_MISTAKE_COST: i32 = 10;

/// The quality of a move, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    Best,
    /// The move has a cost, but the review does not flag it: the cost is small, it misses no idea,
    /// or the game was not close.
    Slip,
    /// The move keeps the result, but has something to teach.
    Mistake,
    /// The move makes the result worse.
    Blunder,
}

/// The evaluation of one move. Margins are from the mover's point of view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub side: Side,
    pub pit: Pit,
    /// The margin after the best move.
    pub best: Value,
    /// The margin after the move that was played.
    pub kept: Value,
    /// Whether the signs of both margins are proven, even if their sizes are not.
    pub is_result_proven: bool,
    /// Whether this was the only legal move.
    pub is_forced: bool,
    /// Whether a store already held more than half of the seeds.
    pub was_decided: bool,
    pub explanation: Option<Explanation>,
    /// The grade by a finished estimate. Only Oware has it, because few of its moves can be proven.
    pub(super) likely_grade: Option<Grade>,
}

impl Verdict {
    pub fn cost(&self) -> Value {
        let is_proven = self.is_forced || self.best.is_proven() && self.kept.is_proven();
        Value::new(self.best.best_guess() - self.kept.best_guess(), is_proven)
    }

    /// Whether the move made the result worse. This uses estimates where there is no proof.
    pub fn changes_result(&self) -> bool {
        self.best.best_guess().signum() != self.kept.best_guess().signum()
    }

    /// Returns `None` unless the cost, or a change of result, is proven or has a finished estimate.
    pub fn grade(&self) -> Option<Grade> {
        if self.is_result_proven && self.changes_result() {
            return Some(Grade::Blunder);
        }
        if self.likely_grade.is_some() {
            return self.likely_grade;
        }
        Some(match self.cost().proven()? {
            0 => Grade::Best,
            cost if self.is_instructive(cost) => Grade::Mistake,
            _ => Grade::Slip,
        })
    }

    pub fn is_proven_best(&self) -> bool {
        self.cost().proven() == Some(0)
    }

    pub fn is_proven_worse(&self) -> bool {
        self.kept.bounds().1 < self.best.bounds().0
    }

    /// Whether the engine knows enough to judge the moves that a player might try here.
    pub fn is_settled(&self) -> bool {
        self.likely_grade.is_some() || self.cost().is_proven()
    }

    /// The seeds that the move counts as losing. A move that is graded best loses none.
    pub(super) fn loss(&self) -> i32 {
        if self.likely_grade == Some(Grade::Best) { 0 } else { self.cost().best_guess() }
    }

    /// The idea that the move missed. It may come from lines that are not proven.
    pub fn idea(&self) -> Option<Idea> {
        self.explanation.as_ref()?.advice.reason.idea()
    }

    /// Whether the move is a mistake or a blunder.
    pub fn is_mistake_or_blunder(&self) -> bool {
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
        is_open && idea.is_some() && cost >= MIN_MISTAKE_COST
            || is_capture && why.is_visible && cost >= MIN_CAPTURE_MISTAKE_COST
    }
}

/// The explanation of why a move was worse than the best.
///
/// Both lines start from the position before the move, and stop once the reason is visible. They
/// are proven best play if the cost is proven, and otherwise the engine's estimate of best play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// A remark on what the better move achieves.
    pub advice: Remark,
    /// A remark on what the played move misses or allows.
    pub criticism: Remark,
    /// Whether the reason accounts for less than half of the cost.
    pub is_mostly_later: bool,
    /// Whether a person could find the better move by counting, as in a puzzle.
    pub is_visible: bool,
    /// The best pits. `better_line` starts with the first of them.
    pub better: Vec<Pit>,
    pub played_line: Vec<Pit>,
    pub better_line: Vec<Pit>,
}

impl Explanation {
    /// The remark to show in a review. This is usually the advice, but a threat that the played
    /// move itself created can only be drawn on the board after that move.
    pub fn remark(&self) -> Remark {
        match self.advice.reason {
            Reason::DeniesCapture
            | Reason::DeniesRun
            | Reason::DeniesRelay
            | Reason::LeavesNoTarget => self.criticism.clone(),
            _ => self.advice.clone(),
        }
    }
}
