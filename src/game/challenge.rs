//! Challenges: a finished game against the computer, sent to a friend who tries to beat its score.

use std::cmp::Ordering;

use super::{id::GameId, outcome::decided_for, setup::Setup};
use crate::{
    engine::levels::Level,
    rules::{Game, Pit, Side},
};

/// The sender's finished game.
///
/// The friend gets the same board. While they repeat the sender's moves, the computer repeats its
/// replies from this game, so a link stays valid even after a level has been improved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The id of the sender's game. It is the computer's random seed in every attempt.
    pub id: GameId,
    pub setup: Setup,
    pub game: Game,
    pub level: Level,
    /// If the sender skipped to the end, the number of moves played before that.
    pub skipped_from: Option<usize>,
}

impl Challenge {
    /// Compares the player's store in a finished attempt with the sender's.
    pub fn compare(&self, attempt: &Game) -> Ordering {
        attempt.position().store(Side::South).cmp(&self.game.position().store(Side::South))
    }

    /// The next move of the sender's game, if the attempt has repeated all of it so far.
    pub(super) fn next_move(&self, attempt: &Game) -> Option<Pit> {
        let next = self.game.pits().get(attempt.pits().len()).copied();
        next.filter(|_| self.game.continues(attempt))
    }

    /// Whether the setup can deal this board, and any skip came after the game was decided. The
    /// moves are always legal, because a [`Game`] cannot hold any others.
    pub(crate) fn follows_the_rules(&self) -> bool {
        let could_skip = |moves: usize| {
            let position = self.game.until(moves).position();
            !position.is_over() && decided_for(&position).is_some()
        };
        self.setup.can_deal(self.game.start()) && self.skipped_from.is_none_or(could_skip)
    }
}
