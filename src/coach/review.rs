//! A verdict on every move of a game, and what they add up to.

use serde::{Deserialize, Serialize};

use super::{
    report::{Fault, Mistake, Report},
    value::Value,
    verdict::{Grade, Judgement, Verdict},
};
use crate::rules::{Game, Side};

/// A choice scores 100, less this much for each seed of margin that it cost.
const POINTS_A_SEED: i32 = 10;
/// Fewer proven choices than this say nothing about a player.
const FEWEST_CHOICES: usize = 3;
const MOST_MOMENTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub side: Side,
    pub verdict: Verdict,
    /// The mover's margin after the move.
    pub after: Value,
}

/// Every move has a verdict from the first finding on. Later findings prove more of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// South's margin at the start.
    pub(super) start: Value,
    /// The side that had lost before its first move, as one can in avalanche.
    pub(super) shut_out: Option<Side>,
    pub moves: Vec<ReviewedMove>,
    /// How many moves have been worked through.
    pub settled: usize,
    /// Whether this finding is the last.
    pub is_done: bool,
}

impl Review {
    /// `side`'s margin at the start, and after each move.
    pub fn graph(&self, side: Side) -> Vec<Value> {
        let after = self.moves.iter().map(|it| it.after.seen_by(side, it.side));
        std::iter::once(self.start.seen_by(side, Side::South)).chain(after).collect()
    }

    /// The proof for the move with this index, if there is one.
    pub fn judgement(&self, index: usize) -> Option<&Judgement> {
        self.moves.get(index)?.verdict.judgement()
    }

    /// How many verdicts are only estimates.
    pub fn unproven(&self) -> usize {
        self.moves.iter().filter(|it| !it.verdict.cost().is_proven()).count()
    }

    /// The indices of the moves worth another try: `side`'s, or both players' if there is none.
    /// Slips are left out unless they are all there is.
    pub fn mistakes(&self, side: Option<Side>) -> Vec<usize> {
        let from = |least| Vec::from_iter(self.graded(side, least).map(|(index, _)| index));
        let serious = from(Grade::Mistake);
        if serious.is_empty() { from(Grade::Slip) } else { serious }
    }

    /// The three [`Review::mistakes`] that mattered most, in the order of play: the last that
    /// changed the result, then other blunders, then the costliest.
    pub fn moments(&self, side: Option<Side>) -> Vec<usize> {
        let last_blunder = self.graded(side, Grade::Blunder).last().map(|(index, _)| index);
        let weight = |index: usize| {
            self.judgement(index)
                .map(|it| (Some(index) == last_blunder, it.grade(), it.cost(), index))
        };
        let mistakes = self.mistakes(side);
        let rank = |index| mistakes.iter().filter(|&&other| weight(other) > weight(index)).count();
        mistakes.iter().copied().filter(|&index| rank(index) < MOST_MOMENTS).collect()
    }

    /// The mean score of `side`'s proven choices, from 0 to 100. `None` until the review is done,
    /// if fewer than three of the choices, or than half of them, are proven, and if none mattered.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        let is_choice = |it: &&ReviewedMove| it.side == side && it.verdict != Verdict::Forced;
        let choices = self.moves.iter().filter(is_choice).count();
        let mut proven = 0;
        let mut points = 0;
        for (_, judgement) in self.graded(Some(side), Grade::Best) {
            proven += 1;
            points += (100 - POINTS_A_SEED * judgement.cost()).max(0) as usize;
        }
        let is_telling =
            proven >= FEWEST_CHOICES && 2 * proven >= choices && self.shut_out != Some(side);
        // Rounded down, so that 100 means that nothing was lost.
        (self.is_done && is_telling).then(|| (points / proven) as u8)
    }

    /// What the record keeps of `side`'s play. It is empty unless this is the review of `game`.
    pub fn report(&self, game: &Game, side: Side) -> Report {
        if !game.history().map(|it| it.side).eq(self.moves.iter().map(|it| it.side)) {
            return Report::default();
        }
        let mistakes = self.graded(Some(side), Grade::Mistake).filter_map(|(index, judgement)| {
            Some(Mistake(index, Fault::from(judgement.explanation.as_ref()?.reason)))
        });
        Report { accuracy: self.accuracy(side), mistakes: mistakes.collect() }
    }

    /// The proven choices of `side`, or of both, whose grade is `least` or worse.
    fn graded(
        &self,
        side: Option<Side>,
        least: Grade,
    ) -> impl Iterator<Item = (usize, &Judgement)> {
        (0..self.moves.len())
            .filter_map(|index| Some((index, self.judgement(index)?)))
            .filter(move |(_, it)| it.grade() >= least && side.is_none_or(|side| side == it.side))
    }
}
