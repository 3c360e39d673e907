//! The round of the player's own mistakes, which come back until they are put right.

use super::exercise::Problem;
use crate::{
    game::session::Session,
    record::{finished::FinishedGame, progress::Progress, statistics::open_mistakes},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnMistake {
    pub session: Session,
    /// The move's index in the game.
    pub index: usize,
    /// How many are open, this one included.
    pub open: usize,
}

impl OwnMistake {
    pub fn problem(&self) -> Problem {
        Problem::mistake_in(&self.session.game, self.index)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MistakeRound {
    /// It stays on the board once it is mended, until the player goes on.
    pub current: Option<OwnMistake>,
    /// How many have been passed over, which the next round offers again.
    skipped: usize,
}

impl MistakeRound {
    /// Goes on to the next mistake that is open, or to the first.
    pub fn advance(&mut self, games: &[FinishedGame], progress: &Progress) {
        if let Some(left) = &self.current
            && !progress.mended.contains(&(left.session.id, left.index))
        {
            self.skipped += 1;
        }
        let mistakes = open_mistakes(games, progress);
        let open = mistakes.len();
        if self.skipped >= open {
            self.skipped = 0;
        }
        let next = mistakes.get(self.skipped);
        self.current =
            next.map(|&(session, index)| OwnMistake { session: session.clone(), index, open });
    }
}
