//! The player's own mistakes, which come back until they are put right at the first try.

use super::exercise::Problem;
use crate::{
    coach::idea::Idea,
    game::session::Session,
    record::{finished::FinishedGame, habits::due_mistakes, progress::Progress},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnMistake {
    pub session: Session,
    /// The move's index in the game.
    pub index: usize,
    pub idea: Idea,
    /// How many are due, this one included.
    pub due: usize,
}

impl OwnMistake {
    /// The first that is due. One that is tried or skipped is no longer due today.
    pub fn next(games: &[FinishedGame], progress: &Progress, today: u32) -> Option<Self> {
        let due = due_mistakes(games, progress, today);
        let first = due.first()?;
        let session = first.session.clone();
        Some(Self { session, index: first.index, idea: first.idea, due: due.len() })
    }

    pub fn problem(&self) -> Problem {
        Problem::mistake_in(&self.session.game, self.index)
    }
}
