//! One interface to each game's coach, for `kalah coach` to measure.

use mancala::{
    coach::{
        hint::Hint,
        review::Review,
        search::{Hinter, Reviewer, oware},
    },
    engine::{
        Engine,
        levels::{Level, MoveChooser},
        oware::OwareEngine,
    },
    rules::{Game, Pit},
};

pub trait Coach {
    /// The nodes that have been searched so far.
    fn nodes(&mut self) -> u64;

    /// Reviews a game from scratch, and calls `after_step` after each step of the work.
    fn review(&mut self, game: &Game, after_step: &mut dyn FnMut()) -> Review;

    /// A hint for each move of the game that was not forced.
    fn hints(&mut self, game: &Game) -> Vec<Hint>;

    fn choose(&mut self, game: &Game, level: Level, random_seed: u64) -> Option<Pit>;
}

/// The game as it stood before each move that was not forced.
fn choices(game: &Game) -> impl Iterator<Item = Game> {
    let stages = (0..game.pits().len()).map(|moves| game.until(moves));
    stages.filter(|it| it.legal_moves().count() > 1)
}

impl Coach for Engine {
    fn nodes(&mut self) -> u64 {
        self.solver(0).nodes()
    }

    fn review(&mut self, game: &Game, after_step: &mut dyn FnMut()) -> Review {
        self.clear_proofs();
        let mut reviewer = Reviewer::new(game, self);
        while !reviewer.review().is_done {
            reviewer.step(self);
            after_step();
        }
        reviewer.review().clone()
    }

    fn hints(&mut self, game: &Game) -> Vec<Hint> {
        self.clear_proofs();
        choices(game)
            .filter_map(|it| Some(Hinter::new(it.position(), self)?.finish(self)))
            .collect()
    }

    fn choose(&mut self, game: &Game, level: Level, random_seed: u64) -> Option<Pit> {
        MoveChooser::new(level, game, random_seed).map(|it| it.finish(self))
    }
}

impl Coach for OwareEngine {
    fn nodes(&mut self) -> u64 {
        Self::nodes(self)
    }

    fn review(&mut self, game: &Game, after_step: &mut dyn FnMut()) -> Review {
        let mut reviewer = oware::Reviewer::new(game, self);
        while !reviewer.review().is_done {
            reviewer.step(self);
            after_step();
        }
        reviewer.review().clone()
    }

    fn hints(&mut self, game: &Game) -> Vec<Hint> {
        choices(game).filter_map(|it| oware::hint(&it, self)).collect()
    }

    fn choose(&mut self, game: &Game, level: Level, random_seed: u64) -> Option<Pit> {
        Self::choose(self, game, level, random_seed)
    }
}
