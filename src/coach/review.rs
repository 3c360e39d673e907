//! A verdict on every move of a game, and what they add up to.

use serde::{Deserialize, Serialize};

use super::{
    accuracy,
    remark::Remark,
    report::{Mistake, Report},
    value::Value,
    verdict::Verdict,
};
use crate::rules::{Game, Side};

/// How many times a review can be asked to look deeper.
pub const DEEPEST: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub verdict: Verdict,
    /// What a random choice would have cost, in hundredths of a seed, by a quick estimate.
    pub chance_cost: i32,
    /// What the move does, if it is a good one.
    pub merit: Option<Remark>,
}

/// Every move has a verdict from the first finding on. Later findings prove more of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// How many times it has been asked to look deeper.
    pub depth: u8,
    /// How much of its budget it has used, from 0 to 100.
    pub percent: u8,
    /// Whether this finding is the last at this depth.
    pub is_done: bool,
}

impl Review {
    /// `side`'s margin at the start, and after each move.
    pub fn graph(&self, side: Side) -> Vec<Value> {
        let start = self.verdict(0).map(|it| it.best.seen_by(side, it.side));
        let after = self.verdicts().map(|(_, it)| it.kept.seen_by(side, it.side));
        start.into_iter().chain(after).collect()
    }

    pub fn verdict(&self, index: usize) -> Option<&Verdict> {
        self.moves.get(index).map(|it| &it.verdict)
    }

    /// Each with its move's index.
    pub fn verdicts(&self) -> impl DoubleEndedIterator<Item = (usize, &Verdict)> {
        self.moves.iter().map(|it| &it.verdict).enumerate()
    }

    /// How many costs are only estimates.
    pub fn unproven(&self) -> usize {
        self.verdicts().filter(|(_, it)| !it.cost().is_proven()).count()
    }

    /// `None` until the review is done.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        accuracy::of(&self.moves, side).filter(|_| self.is_done)
    }

    /// What the record keeps of `side`'s play. It is empty unless this is the review of `game`.
    pub fn report(&self, game: &Game, side: Side) -> Report {
        if !game.history().map(|it| it.side).eq(self.verdicts().map(|(_, it)| it.side)) {
            return Report::default();
        }
        let faults = self.verdicts().filter(|(_, it)| it.side == side && it.is_fault());
        let mistakes = faults.filter_map(|(index, verdict)| {
            let why = verdict.explanation.as_ref().filter(|_| verdict.cost().is_proven())?;
            Some(Mistake { index, idea: verdict.idea()?, visible: why.is_visible })
        });
        Report { accuracy: self.accuracy(side), mistakes: mistakes.collect() }
    }
}
