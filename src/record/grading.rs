//! The finished games that are waiting for their accuracy to be worked out.

use super::{finished::FinishedGame, habits::LATEST_GAMES};
use crate::{game::session::Session, rules::Game};

/// The finished games that the coach has yet to grade, in the order in which they were added.
#[derive(Clone, Debug, Default)]
pub struct GradingQueue {
    waiting: Vec<Session>,
}

impl GradingQueue {
    /// Does nothing if the game has a report or is already in the queue.
    pub fn add(&mut self, game: &FinishedGame) {
        if game.needs_report() && self.waiting.iter().all(|other| other.id() != game.session.id()) {
            self.waiting.push(game.session.clone());
        }
    }

    /// Adds a batch of the games that need a report: any of the latest games, and any older one
    /// whose report is out of date. `entries` are oldest first.
    pub fn catch_up(&mut self, entries: &[FinishedGame]) {
        let counted = entries.iter().rev().filter(|it| it.session.counted_outcome().is_some());
        let wanted = counted.enumerate().filter(|(age, game)| {
            game.needs_report() && (*age < LATEST_GAMES || game.graded.is_some())
        });
        for (_, game) in wanted.take(LATEST_GAMES) {
            self.add(game);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// The moves to review next.
    pub fn next_game(&self) -> Option<Game> {
        self.waiting.first().map(Session::without_skipped_moves)
    }

    /// Removes and returns every game with those moves, because one review covers them all.
    pub fn take_next(&mut self) -> Vec<Session> {
        let reviewed = self.next_game();
        self.waiting
            .extract_if(.., |session| Some(session.without_skipped_moves()) == reviewed)
            .collect()
    }
}
