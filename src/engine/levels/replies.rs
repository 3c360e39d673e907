//! Checks that North's moves in a game are the ones that a level plays.

use super::{Level, MoveChooser};
use crate::{
    engine::Engine,
    rules::{Game, Pit, Side},
};

/// Each of North's moves, after the game as it then stood.
pub(crate) fn replies(game: &Game) -> Vec<(Game, Pit)> {
    let norths = game.history().enumerate().filter(|(_, played)| played.side == Side::North);
    norths.map(|(index, played)| (game.until(index), played.pit)).collect()
}

/// For a level that searches, so it works a slice at a time.
pub(crate) struct ReplyChecker {
    unchecked: Vec<(MoveChooser, Pit)>,
}

impl ReplyChecker {
    pub(crate) fn new(level: Level, game: &Game, seed: u64) -> Self {
        let choose_again = |(before, pit)| Some((MoveChooser::new(level, &before, seed)?, pit));
        Self { unchecked: replies(game).into_iter().filter_map(choose_again).collect() }
    }

    /// Does one slice of work, and at the end tells whether every reply was the level's.
    pub(crate) fn step(&mut self, engine: &mut Engine) -> Option<bool> {
        let Some((chooser, played)) = self.unchecked.last_mut() else { return Some(true) };
        if chooser.step(engine)? != *played {
            return Some(false);
        }
        self.unchecked.pop();
        None
    }
}
