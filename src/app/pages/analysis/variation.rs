//! A line of play, and how much of it is on the board.

use leptos::prelude::*;
use mancala::{
    links::{
        pasted::Pasted,
        route::{Route, Viewpoint},
    },
    rules::{Game, Pit, Reading},
};

#[derive(Clone, Copy)]
pub struct Variation {
    pub line: RwSignal<Game>,
    pub at: RwSignal<usize>,
    pub viewpoint: RwSignal<Viewpoint>,
    /// How a pasted board was read, until a move is played on it.
    pub reading: RwSignal<Option<Reading>>,
    /// What each edit replaced.
    replaced: RwSignal<Vec<Pasted>>,
}

impl Variation {
    pub fn new(opened: Pasted) -> Self {
        Self {
            at: RwSignal::new(opened.at.unwrap_or(usize::MAX).min(opened.game.pits().len())),
            line: RwSignal::new(opened.game),
            viewpoint: RwSignal::new(opened.viewpoint),
            reading: RwSignal::new(opened.reading),
            replaced: RwSignal::default(),
        }
    }

    pub fn game(self) -> Game {
        self.line.read().until(self.at.get())
    }

    pub fn route(self) -> Route {
        Route::Analysis(self.line.get(), Some(self.at.get()), self.viewpoint.get())
    }

    pub fn replace(self, new: Pasted) {
        let old = Pasted {
            game: self.line.get(),
            at: Some(self.at.get()),
            viewpoint: self.viewpoint.get(),
            reading: self.reading.get(),
        };
        self.replaced.write().push(old);
        self.set(new);
    }

    /// The reader stays where they sit.
    pub fn replace_game(self, game: Game) {
        self.replace(Pasted { viewpoint: self.viewpoint.get(), ..game.into() });
    }

    pub fn can_undo_edit(self) -> bool {
        !self.replaced.read().is_empty()
    }

    pub fn undo_edit(self) {
        let replaced = self.replaced.write().pop();
        if let Some(old) = replaced {
            self.set(old);
        }
    }

    /// Playing the line's own next move keeps the rest of the line.
    pub fn play(self, pit: Pit) {
        let next = self.game().then(&[pit]);
        self.at.set(next.pits().len());
        self.reading.set(None);
        if !self.line.read().continues(&next) {
            self.line.set(next);
        }
    }

    fn set(self, Pasted { game, at, viewpoint, reading }: Pasted) {
        self.at.set(at.unwrap_or(usize::MAX).min(game.pits().len()));
        self.line.set(game);
        self.viewpoint.set(viewpoint);
        self.reading.set(reading);
    }
}
