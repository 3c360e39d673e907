//! The finished games that are waiting for their accuracy to be worked out.

use super::{finished::FinishedGame, habits::LATEST_GAMES};
use crate::{game::session::Session, rules::Game};

#[derive(Clone, Debug, Default)]
pub struct GradingQueue {
    waiting: Vec<Session>,
}

impl GradingQueue {
    /// Passes over a game that has its report, or is waiting for it.
    pub fn add(&mut self, game: &FinishedGame) {
        if game.awaits_report() && self.waiting.iter().all(|other| other.id != game.session.id) {
            self.waiting.push(game.session.clone());
        }
    }

    /// Adds the next few that the history needs: any of the latest games, and any older one whose
    /// accuracy is on the old scale. `entries` are oldest first.
    pub fn catch_up(&mut self, entries: &[FinishedGame]) {
        let counted = entries.iter().rev().filter(|it| it.session.counted_outcome().is_some());
        let wanted = counted.enumerate().filter(|(age, game)| {
            game.awaits_report() && (*age < LATEST_GAMES || game.old_report.is_some())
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
        self.waiting.first().map(Session::chosen)
    }

    /// Takes out every game with those moves, because one review serves them all.
    pub fn take_next(&mut self) -> Vec<Session> {
        let reviewed = self.next_game();
        self.waiting.extract_if(.., |session| Some(session.chosen()) == reviewed).collect()
    }
}
