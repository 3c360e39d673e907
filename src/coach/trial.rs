//! One move tried in a position: in a retry, in practice, in a puzzle or on a tip's board.

use serde::{Deserialize, Serialize};

use super::{
    remark::Remark,
    value::Value,
    verdict::{Explanation, Verdict},
};
use crate::rules::Pit;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub verdict: Verdict,
    /// Whether every other move is proven worse.
    pub is_only_best: bool,
    /// What a right try does.
    pub(super) merit: Option<Remark>,
    /// The move that the try replaces, and the mover's margin after that one.
    pub(super) original: Option<(Pit, Value)>,
}

/// How a proven try compares with the best move, and with the move that it replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    Best,
    /// It is not the best, but it keeps the result that the original move threw away.
    Mends,
    /// It is better than the original move, but not enough.
    Improves,
    /// It is the original move.
    Repeats,
    FallsShort,
}

impl Trial {
    /// `None` if the try could not be proven.
    pub fn credit(&self) -> Option<Credit> {
        let verdict = &self.verdict;
        let cost = verdict.cost().proven()?;
        let kept = verdict.kept.best_guess();
        Some(match self.original {
            _ if cost == 0 => Credit::Best,
            Some((pit, _)) if pit == verdict.pit => Credit::Repeats,
            Some((_, Value::Proven(before))) if kept > before => {
                let mends = !verdict.changes_result() && kept.signum() > before.signum();
                if mends { Credit::Mends } else { Credit::Improves }
            }
            _ => Credit::FallsShort,
        })
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.verdict.explanation.as_ref()
    }

    /// What a right try does, or what a wrong one misses or allows.
    pub fn remark(&self) -> Option<Remark> {
        if !self.is_right() {
            return Some(self.explanation()?.setback.clone());
        }
        self.merit.clone()
    }

    pub(crate) fn is_best(&self) -> bool {
        self.credit() == Some(Credit::Best)
    }

    /// Whether the try puts the mistake right.
    pub fn is_right(&self) -> bool {
        matches!(self.credit(), Some(Credit::Best | Credit::Mends))
    }
}
