//! Chooses which of the player's own mistakes to practise. A mistake keeps coming back until the
//! player corrects it at the first try.

use super::exercise::Problem;
use crate::{
    coach::idea::Idea,
    game::{id::GameId, session::Session},
    record::{finished::FinishedGame, habits::due_mistakes, progress::Progress},
};

/// A mistake from one of the player's finished games, selected for practice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnMistake {
    pub session: Session,
    /// The move's index in the game.
    pub index: usize,
    pub idea: Idea,
    /// How many mistakes are due, including this one.
    pub due: usize,
}

impl OwnMistake {
    /// Returns the first mistake that is due. A mistake that was tried or skipped is no longer due
    /// today.
    pub fn next(games: &[FinishedGame], progress: &Progress, today: u32) -> Option<Self> {
        let due = due_mistakes(games, progress, today);
        let first = due.first()?;
        let session = first.session.clone();
        Some(Self { session, index: first.index, idea: first.idea, due: due.len() })
    }

    /// Returns the mistake that the player left in order to read its tip or its review, unless it
    /// has since been corrected.
    pub fn resumed(
        (id, index): (GameId, usize),
        games: &[FinishedGame],
        progress: &Progress,
        today: u32,
    ) -> Option<Self> {
        let open = due_mistakes(games, progress, today + 1);
        let left = open.iter().find(|it| (it.session.id(), it.index) == (id, index))?;
        let is_postponed = !progress.is_due(id, index, today);
        let due = due_mistakes(games, progress, today).len() + usize::from(is_postponed);
        Some(Self { session: left.session.clone(), index, idea: left.idea, due })
    }

    pub fn problem(&self) -> Problem {
        Problem::mistake_in(self.session.game(), self.index)
    }
}
