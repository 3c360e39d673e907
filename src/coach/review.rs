//! The review of a game, and the figures that are derived from it.

use serde::{Deserialize, Serialize};

pub use super::reviewed_move::ReviewedMove;
use super::{
    accuracy,
    report::{Mistake, Report},
    value::Value,
    verdict::Verdict,
};
use crate::rules::{Game, Side};

/// How many times the player can ask a review to look deeper.
pub const MAX_REVIEW_DEPTH: u8 = 3;

/// A verdict on every move of a game. The first result already has all the verdicts, mostly as
/// estimates, and later results prove more of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// How many times the player has asked the review to look deeper.
    pub depth: u8,
    /// The percentage of the search budget that has been used.
    pub percent: u8,
    /// Whether the search has finished at this depth.
    pub is_done: bool,
}

impl Review {
    /// The margin of `side` at the start, and after each move.
    pub fn graph(&self, side: Side) -> Vec<Value> {
        let start = self.verdict(0).map(|it| it.best.seen_by(side, it.side));
        let after = self.verdicts().map(|(_, it)| it.kept.seen_by(side, it.side));
        start.into_iter().chain(after).collect()
    }

    pub fn verdict(&self, index: usize) -> Option<&Verdict> {
        self.moves.get(index).map(|it| &it.verdict)
    }

    /// Each verdict with the index of its move.
    pub fn verdicts(&self) -> impl DoubleEndedIterator<Item = (usize, &Verdict)> {
        self.moves.iter().map(|it| &it.verdict).enumerate()
    }

    /// How many costs are only estimates.
    pub fn unproven(&self) -> usize {
        self.verdicts().filter(|(_, it)| !it.cost().is_proven()).count()
    }

    /// The accuracy of `side`. It is `None` until the review is done, or if there is too little to
    /// score.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        accuracy::of(&self.moves, side).filter(|_| self.is_done)
    }

    /// Summarises the play of `side` for the record. Returns an empty report if the review does not
    /// match `game`.
    pub fn report(&self, game: &Game, side: Side) -> Report {
        if !game.history().map(|it| it.side).eq(self.verdicts().map(|(_, it)| it.side)) {
            return Report::default();
        }
        let faults =
            self.verdicts().filter(|(_, it)| it.side == side && it.is_mistake_or_blunder());
        let mistakes = faults.filter_map(|(index, verdict)| {
            let why = verdict.explanation.as_ref().filter(|_| verdict.is_settled())?;
            Some(Mistake { index, idea: verdict.idea()?, visible: why.is_visible })
        });
        Report { accuracy: self.accuracy(side), mistakes: mistakes.collect() }
    }
}
