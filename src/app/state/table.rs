//! A game being played: every action goes through the reducer, into storage, and to the signal.

use leptos::prelude::*;
use mancala::game::session::{Action, Session};

use super::App;
use crate::platform::clock;

#[derive(Clone, Copy)]
pub struct Table {
    pub app: App,
    pub session: RwSignal<Session>,
}

impl Table {
    /// A refused action changes nothing. So does one aimed at a board that another tab has changed.
    pub fn dispatch(self, action: Action) {
        if self.app.catch_up(self.session) {
            return;
        }
        let Ok((next, _)) = self.session.read_untracked().reduce(action, clock::now()) else {
            return;
        };
        self.app.archive(|archive| archive.keep(&next));
        if next.is_over() {
            self.app.recount();
        }
        self.session.set(next);
    }
}
