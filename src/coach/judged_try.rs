//! The engine's judgement of one move that the player tries in a retry, in practice, in a puzzle or
//! on a tip's board.

use serde::{Deserialize, Serialize};

use super::{
    remark::Remark,
    value::Value,
    verdict::{Explanation, Grade, Verdict},
};
use crate::rules::Pit;

/// The judgement of a move that the player tried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JudgedTry {
    pub verdict: Verdict,
    /// Whether every other move is proven worse.
    pub is_only_best: bool,
    /// A remark on what the move achieves, if it is right.
    pub(super) praise: Option<Remark>,
    /// In a retry, the move that was played in the game, and the mover's margin after it.
    pub(super) original: Option<(Pit, Value)>,
}

/// How a tried move compares with the best move, and with the original move of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TryOutcome {
    Best,
    /// The move is not the best, but it keeps the result that the original move gave up. By an
    /// estimate, it is no longer a mistake.
    SavesResult,
    /// The move is better than the original move, but not good enough to count as right.
    Improves,
    /// The move is the original move.
    Repeats,
    /// The move is not the best, and is not proven better than an original move.
    FallsShort,
}

impl JudgedTry {
    /// Returns `None` if the move is too deep to judge.
    pub fn outcome(&self) -> Option<TryOutcome> {
        let verdict = Some(&self.verdict).filter(|it| it.is_settled())?;
        let kept = verdict.kept.best_guess();
        let is_comparable = |before: Value| before.is_proven() || verdict.likely_grade.is_some();
        Some(match self.original {
            _ if verdict.grade() == Some(Grade::Best) => TryOutcome::Best,
            Some((pit, _)) if pit == verdict.pit => TryOutcome::Repeats,
            // Losing by less is no progress, where the size of a loss says little.
            _ if verdict.likely_grade == Some(Grade::Blunder) => TryOutcome::FallsShort,
            Some((_, before)) if is_comparable(before) && kept > before.best_guess() => {
                let saves_result = match verdict.likely_grade {
                    Some(grade) => grade == Grade::Slip,
                    None => {
                        !verdict.changes_result() && kept.signum() > before.best_guess().signum()
                    }
                };
                if saves_result { TryOutcome::SavesResult } else { TryOutcome::Improves }
            }
            _ => TryOutcome::FallsShort,
        })
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.verdict.explanation.as_ref()
    }

    /// A remark on what a right move achieves, or on what a wrong move misses or allows.
    pub fn remark(&self) -> Option<Remark> {
        if !self.is_right() {
            return Some(self.explanation()?.criticism.clone());
        }
        self.praise.clone()
    }

    pub(crate) fn is_best(&self) -> bool {
        self.outcome() == Some(TryOutcome::Best)
    }

    /// Whether the move is accepted as a correct answer.
    pub fn is_right(&self) -> bool {
        matches!(self.outcome(), Some(TryOutcome::Best | TryOutcome::SavesResult))
    }
}
