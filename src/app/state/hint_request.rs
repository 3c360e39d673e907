//! The player's request for a hint, which the board and the hint's text share.

use leptos::prelude::*;
use mancala::{coach::picture::Picture, rules::Pit};

use super::GameController;
use crate::platform::on_change;

/// The state of a request for a hint. It is cleared when the game or the position changes.
#[derive(Clone, Copy)]
pub struct HintRequest {
    pub controller: GameController,
    /// Whether a hint is wanted. It notifies at every press of the button.
    pub is_wanted: RwSignal<bool>,
    /// The pit to play and the picture that explains it, once they are known.
    pub suggestion: RwSignal<Option<(Pit, Picture)>>,
}

impl HintRequest {
    pub fn new(controller: GameController) -> Self {
        let request =
            Self { controller, is_wanted: RwSignal::new(false), suggestion: RwSignal::new(None) };
        let current_game = Memo::new(move |_| {
            (controller.session.read().id(), controller.session.read().game().clone())
        });
        let clear = move || {
            request.is_wanted.set(false);
            request.suggestion.set(None);
        };
        on_change(move || current_game.get(), clear);
        request
    }

    pub fn ask(self) {
        self.is_wanted.set(true);
    }
}
