//! A game being played: every action goes through the reducer, into storage, and to the signal.

use leptos::prelude::*;
use mancala::{
    game::session::{Action, Session},
    record::ongoing,
};

use super::app::App;
use crate::platform::{clock, language, storage};

#[derive(Clone, Copy)]
pub struct GameController {
    app: App,
    state: RwSignal<Session>,
    pub session: ReadSignal<Session>,
}

impl GameController {
    /// The play page's.
    pub fn current(app: App) -> Self {
        Self::following(app, app.current)
    }

    pub fn by_link(app: App, session: Session) -> Self {
        Self::following(app, RwSignal::new(session))
    }

    fn following(app: App, state: RwSignal<Session>) -> Self {
        Effect::watch(move || app.games_moved.track(), move |(), _, _| catch_up(app, state), false);
        Self { app, state, session: state.read_only() }
    }

    /// A refused action changes nothing.
    pub fn dispatch(self, action: Action) {
        let ours = self.state.get_untracked();
        let next =
            self.app.archive(|archive| ongoing::dispatch(archive, &ours, action, clock::now()));
        if let Some(next) = next {
            if next.is_over() {
                self.app.refresh();
            }
            if next.is_over() || next.is_by_link() {
                storage::ask_to_keep();
            }
            language::remember_played();
            self.state.set(next);
            self.app.acted.notify();
        }
    }
}

/// Takes in what another tab has made of the game.
pub(super) fn catch_up(app: App, state: RwSignal<Session>) {
    if let Some(newer) = app.archive(|archive| ongoing::catch_up(archive, &state.read_untracked()))
    {
        state.set(newer);
    }
}
