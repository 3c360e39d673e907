//! Summarises a review in three points: where the result was decided, a move to learn from, and a
//! good move.

use std::cmp::Ordering;

use super::{reason::Reason, review::Review, verdict::Verdict};
use crate::rules::Side;

/// The last change in the best-play result of a game, from one side's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    /// The side's own move at this index made its result worse for the last time.
    OwnError(usize),
    /// The opponent's move at this index made the side's result better for the last time.
    OpponentError(usize),
    /// No move changed the result. `Less` is a loss for the side, `Equal` a draw and `Greater` a
    /// win.
    ResultUnchanged(Ordering),
}

/// The summary of a review. Moves are identified by their index in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Story {
    /// The side from whose point of view the story is told.
    pub side: Side,
    pub plot: Plot,
    /// Whether the plot is proven, rather than estimated.
    pub is_proven: bool,
    /// The side's most instructive mistake.
    pub lesson: Option<usize>,
    /// The side's move that most deserves praise.
    pub praised_move: Option<usize>,
    pub is_loss: bool,
}

impl Story {
    /// Builds the story for `player`. If that is `None`, as in a game between two people, the story
    /// is the loser's, or in a draw that of the side that last changed the result.
    pub fn of(review: &Review, player: Option<Side>) -> Option<Self> {
        let (_, last) = review.verdicts().next_back()?;
        let result = |side| last.kept.seen_by(side, last.side).best_guess().cmp(&0);
        let changes = || review.verdicts().filter(|(_, it)| it.changes_result());
        // An estimate also drifts across zero, so a real error by the side that lost comes first.
        let is_decisive = |it: &Verdict| {
            it.likely_grade.is_none() || it.is_mistake_or_blunder() && result(it.side).is_le()
        };
        let last_change = changes().rfind(|(_, it)| is_decisive(it)).or(changes().next_back());
        let loser = Side::ALL.iter().copied().find(|&side| result(side).is_lt());
        let side = player.or(loser).or(last_change.map(|(_, it)| it.side)).unwrap_or_default();
        let plot = match last_change {
            Some((index, verdict)) if verdict.side == side => Plot::OwnError(index),
            Some((index, _)) => Plot::OpponentError(index),
            None => Plot::ResultUnchanged(result(side)),
        };
        let from = last_change.map_or(0, |(index, _)| index);
        let is_loss = result(side).is_lt();
        Some(Self {
            side,
            plot,
            is_proven: review.moves[from..].iter().all(|it| it.verdict.is_result_proven),
            lesson: match (plot, last_change) {
                (Plot::OwnError(index), Some((_, verdict))) if is_decisive(verdict) => Some(index),
                _ => most_instructive_mistake(review, side, is_loss),
            },
            praised_move: move_to_praise(review, side),
            is_loss,
        })
    }

    /// Whether more search cannot change the story: its plot and the cost of its lesson are proven,
    /// or every move has a finished estimate.
    pub fn is_final(&self, review: &Review) -> bool {
        let lesson = self.lesson.and_then(|index| review.verdict(index));
        self.is_proven && lesson.is_none_or(|it| it.cost().is_proven())
            || review.verdicts().all(|(_, it)| it.likely_grade.is_some())
    }

    /// Whether the story presents the move at `index` as a mistake, by either side.
    pub fn criticises(&self, index: usize) -> bool {
        self.lesson == Some(index) || self.plot == Plot::OpponentError(index)
    }

    /// The move where the side lost the game or gave up a better result. If the side was losing
    /// from the start, this is its most instructive mistake.
    pub fn turning_move(&self) -> Option<usize> {
        self.lesson.filter(|_| self.is_loss || matches!(self.plot, Plot::OwnError(_)))
    }
}

/// The last move with which a side is proven to have thrown away a win or a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissedChance {
    pub index: usize,
    /// Whether the best move would have won, rather than drawn.
    pub was_win: bool,
}

impl MissedChance {
    /// Returns `None` until the review is done.
    pub fn find(review: &Review, side: Side) -> Option<Self> {
        let story = Story::of(review, Some(side)).filter(|it| review.is_done && it.is_proven)?;
        let Plot::OwnError(index) = story.plot else { return None };
        Some(Self { index, was_win: review.verdict(index)?.best.best_guess() > 0 })
    }
}

/// Finds the side's most instructive mistake. A lost game gets one even if no move is graded as a
/// mistake. A move ranks higher the more it cost, and the closer the game still was.
fn most_instructive_mistake(review: &Review, side: Side, is_loss: bool) -> Option<usize> {
    let has_lesson =
        |it: &Verdict| it.is_mistake_or_blunder() || is_loss && !it.was_decided && it.loss() > 0;
    let weight = |it: &Verdict| {
        (
            it.is_mistake_or_blunder().then(|| it.grade()),
            2 * it.cost().best_guess() - it.best.best_guess().abs(),
        )
    };
    let own = review.verdicts().filter(|(_, it)| it.side == side && has_lesson(it));
    own.max_by_key(|(_, it)| weight(it)).map(|(index, _)| index)
}

/// Finds the move to praise, from before the game was decided. The side's first turn comes last,
/// because it is much the same in every game. Of the others it prefers a move with an idea, then a
/// proven best move, then more than a plain free turn, then where a random move would cost most.
fn move_to_praise(review: &Review, side: Side) -> Option<usize> {
    let mut from_first_turn = review.verdicts().skip_while(|(_, it)| it.side != side);
    let first_reply = from_first_turn.find(|(_, it)| it.side != side).map(|it| it.0);
    let while_open = review.moves.iter().enumerate().filter(|(_, it)| !it.verdict.was_decided);
    let praised_moves = while_open.filter_map(|(index, it)| {
        let praise = it.praise.as_ref().filter(|praise| praise.side == side)?;
        let rank = (
            first_reply.is_some_and(|reply| index > reply),
            praise.reason.idea().is_some(),
            it.verdict.is_proven_best(),
            praise.reason != Reason::FreeTurn,
            it.random_move_cost,
        );
        Some((rank, index))
    });
    praised_moves.max().map(|(_, index)| index)
}
