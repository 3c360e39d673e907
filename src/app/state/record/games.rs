//! The record's commands for games in progress.

use leptos::prelude::*;
use mancala::{
    game::{face::Face, live::rematch::Rematch, merge::Source, play::Action, session::Session},
    links::{command::Command, link::Link},
    record::{
        archive::Archive,
        ongoing::{self, Arrival},
    },
    rules::Side,
};

use super::{service::Record, storage};
use crate::platform::{clock, language, on_change};

/// A remote game as it is stored after a link to it has been opened.
#[derive(Clone)]
pub struct OpenedGame {
    pub session: Session,
    pub arrival: Arrival,
    /// The side that the link was written for.
    pub addressed_to: Side,
}

impl Record {
    /// The game on the play page, checked against storage in case another tab has just changed it.
    pub fn latest_game(self) -> Session {
        self.catch_up(self.current_game);
        self.current_game.get_untracked()
    }

    /// Replaces the game on the play page.
    pub fn start_game(self, session: Session) {
        self.with_archive(|archive| ongoing::save(archive, &session));
        self.current_game.set(session);
    }

    /// Stores a remote game, or merges it into the copy that is stored already.
    pub fn open_remote_game(self, theirs: Session) -> OpenedGame {
        let addressed_to = theirs.near_side();
        let (session, arrival) = self
            .with_archive(|archive| ongoing::receive(archive, theirs, Source::Link, clock::now()));
        self.reload();
        OpenedGame { session, arrival, addressed_to }
    }

    /// Whether this remote game was deleted in this browser, and has not been opened again since.
    pub fn is_deleted(self, session: &Session) -> bool {
        self.with_archive(|archive| ongoing::is_deleted(archive, session))
    }

    /// The player's side, if the link is for a remote game that is stored here.
    pub fn side_played_in(self, link: &Link) -> Option<Side> {
        let Link::Command(Command::OpenTurn(theirs)) = link else { return None };
        Some(self.with_archive(|archive| ongoing::find_our_copy(archive, theirs))?.near_side())
    }

    /// Offers a rematch of a finished live game that is not on screen.
    pub fn offer_rematch(self, session: Session) {
        GameController::new(self, RwSignal::new(session))
            .dispatch(Action::Answer(Rematch::NewBoard));
    }

    /// Calls `then` whenever a [`GameController`] in this tab has changed its game.
    pub fn after_local_change(self, then: impl Fn() + 'static) {
        on_change(move || self.changed_locally.track(), then);
    }

    /// The controller of the game on the play page.
    pub fn control_current_game(self) -> GameController {
        GameController::new(self, self.current_game)
    }

    /// A controller that follows a remote game for as long as the current component lives.
    /// `on_deleted` is called with the game's last state if another tab deletes it.
    pub fn control_remote_game(
        self,
        session: Session,
        on_deleted: Callback<Session>,
    ) -> GameController {
        let state = RwSignal::new(session);
        let follow_storage = move || {
            self.catch_up(state);
            if self.is_deleted(&state.read_untracked()) {
                on_deleted.run(state.get_untracked());
            }
        };
        on_change(move || self.games_changed.track(), follow_storage);
        GameController::new(self, state)
    }
}

/// A page's handle on one stored game. Each change goes through the core, into storage, and then
/// to the `session` signal.
#[derive(Clone, Copy)]
pub struct GameController {
    pub session: ReadSignal<Session>,
    state: RwSignal<Session>,
    record: Record,
}

impl GameController {
    fn new(record: Record, state: RwSignal<Session>) -> Self {
        Self { session: state.read_only(), state, record }
    }

    /// Applies an action. One that is not allowed changes nothing.
    pub fn dispatch(self, action: Action) {
        self.change(|archive, ours| ongoing::dispatch(archive, ours, action, clock::now()));
    }

    /// Changes the player's name in a remote game, and remembers it for their next one.
    pub fn rename(self, name: String) {
        self.record.change_settings(|settings| settings.remember_name(&name));
        self.dispatch(Action::Rename(name));
    }

    /// Changes the player's face from now on, and in this game if a friend sees it.
    pub fn change_face(self, face: Face) {
        self.record.change_settings(|settings| settings.preferences.face = face);
        self.dispatch(Action::ChangeFace(face));
    }

    /// Replaces the game with a conflicting version that the player has chosen.
    pub fn adopt(self, theirs: &Session) {
        self.change(|archive, ours| {
            ongoing::merge_in(archive, ours, theirs, Source::PlayersChoice, clock::now())
        });
    }

    fn change(self, change: impl FnOnce(&mut Archive, &Session) -> Option<Session>) {
        let ours = self.state.get_untracked();
        let Some(next) = self.record.with_archive(|archive| change(archive, &ours)) else { return };
        let (is_over, is_remote) = (next.is_over(), next.is_remote());
        self.state.set(next);
        if is_over {
            self.record.reload_for_a_result();
        } else if is_remote {
            self.record.reload_games();
        }
        if is_over || is_remote {
            storage::request_persistence();
        }
        language::remember_played();
        self.record.changed_locally.notify();
    }
}
