//! A game in three points: where it turned, a move to learn from, and a move that was good.

use std::cmp::Ordering;

use super::{review::Review, verdict::Verdict};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    /// The side's own move of this index let a better result go for good.
    Lost(usize),
    /// The opponent's move of this index did.
    Gained(usize),
    /// With best play the side was always going to lose, draw or win.
    Steady(Ordering),
}

/// Moves are given by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Story {
    /// Whose story it is.
    pub side: Side,
    pub plot: Plot,
    /// Whether the plot is proven, and not only probable.
    pub is_proven: bool,
    /// The side's move with most to teach.
    pub lesson: Option<usize>,
    pub well_done: Option<usize>,
    is_loss: bool,
}

impl Story {
    /// `player`'s story. Between two people, it is that of the one who has more to learn.
    pub fn of(review: &Review, player: Option<Side>) -> Option<Self> {
        let (_, last) = review.verdicts().next_back()?;
        let result = |side| last.kept.seen_by(side, last.side).best_guess().cmp(&0);
        let last_turn = review.verdicts().rfind(|(_, it)| it.changes_result());
        let loser = Side::ALL.iter().copied().find(|&side| result(side).is_lt());
        let side = player.or(loser).or(last_turn.map(|(_, it)| it.side)).unwrap_or_default();
        let plot = match last_turn {
            Some((index, verdict)) if verdict.side == side => Plot::Lost(index),
            Some((index, _)) => Plot::Gained(index),
            None => Plot::Steady(result(side)),
        };
        let from = last_turn.map_or(0, |(index, _)| index);
        let is_loss = result(side).is_lt();
        Some(Self {
            side,
            plot,
            is_proven: review.moves[from..].iter().all(|it| it.verdict.is_result_proven),
            lesson: match plot {
                Plot::Lost(index) => Some(index),
                Plot::Gained(_) | Plot::Steady(_) => costliest(review, side, is_loss),
            },
            well_done: best_choice(review, side),
            is_loss,
        })
    }

    /// Whether more proof could not change it, and has left no guess in its lesson.
    pub fn is_certain(&self, review: &Review) -> bool {
        let lesson = self.lesson.and_then(|index| review.verdict(index));
        self.is_proven && lesson.is_none_or(|it| it.cost().is_proven())
    }

    /// Whether it tells of this move as one that fell short.
    pub fn is_about(&self, index: usize) -> bool {
        self.lesson == Some(index) || self.plot == Plot::Gained(index)
    }

    /// Where a lost game turned. If it was never ahead, that is where it slipped furthest.
    pub fn turning_move(&self) -> Option<usize> {
        self.lesson.filter(|_| self.is_loss || matches!(self.plot, Plot::Lost(_)))
    }
}

/// A lost game has a lesson even if none of its moves is marked. The closer the game still was,
/// the more a move counts.
fn costliest(review: &Review, side: Side, is_loss: bool) -> Option<usize> {
    let has_lesson =
        |it: &Verdict| it.is_fault() || is_loss && !it.was_decided && it.cost().best_guess() > 0;
    let weight = |it: &Verdict| {
        (it.is_fault().then(|| it.grade()), 2 * it.cost().best_guess() - it.best.best_guess().abs())
    };
    let own = review.verdicts().filter(|(_, it)| it.side == side && has_lesson(it));
    own.max_by_key(|(_, it)| weight(it)).map(|(index, _)| index)
}

/// A good move with an idea to it if there is one, where chance would have lost most.
fn best_choice(review: &Review, side: Side) -> Option<usize> {
    let merits = review.moves.iter().enumerate().filter_map(|(index, it)| {
        let merit = it.merit.as_ref().filter(|merit| merit.side == side)?;
        let has_idea = merit.reason.idea().is_some();
        Some(((has_idea, it.verdict.cost().proven() == Some(0), it.chance_cost), index))
    });
    merits.max().map(|(_, index)| index)
}
