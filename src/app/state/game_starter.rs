//! Every way to start a game, including the confirmations that come first.

use std::sync::Arc;

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    game::{
        challenge::Challenge,
        choices::{Choices, Mode},
        id::GameId,
        kind::Transport,
        live::{channel::Channel, series::Series},
        rung::Rung,
        session::Session,
        settings::Settings,
        setup::Setup,
    },
    links::{
        command::Command,
        route::{Replay, Route},
    },
    rules::{Game, Side},
    say,
    words::{challenge, opponents},
};

use super::{
    address,
    overlays::{Confirmation, Overlays},
    record::Record,
};
use crate::platform::{clock, encryption, relay};

/// The service that starts games. It asks for confirmation before the player's moves are lost.
#[derive(Clone, Copy)]
pub struct GameStarter {
    record: Record,
    overlays: Overlays,
}

impl GameStarter {
    pub fn get() -> Self {
        Self { record: Record::get(), overlays: Overlays::get() }
    }

    /// Stores a new game without asking anything, and goes to its page.
    pub fn start(self, session: Session) {
        if session.is_remote() {
            // The friend may have started this rematch already, so show the stored copy.
            let stored = self.record.open_remote_game(session).session;
            return address::go_to(&Command::OpenTurn(stored).href());
        }
        self.start_on_play_page(session);
    }

    fn start_on_play_page(self, session: Session) {
        self.record.start_game(session);
        if !Route::is_home(&address::fragment()) {
            address::go_to(&Route::Play.href());
        }
    }

    /// Starts the game that `choices` describe. They are remembered only if the game does start.
    pub fn start_chosen(self, choices: Choices, face_to_face: Option<bool>) {
        if choices.mode == Mode::Remote {
            self.start_remote(choices);
        } else {
            self.confirm_then(move || self.start_local(&choices, face_to_face, Choices::start));
        }
    }

    /// Starts the game against the computer that a link describes.
    pub(super) fn start_from_link(self, Setup { house, first }: Setup, level: Option<Level>) {
        let last = self.record.settings().get_untracked().local;
        let level = level.unwrap_or(last.level);
        let choices = Choices { mode: Mode::Computer, level, starter: first.into(), house, ..last };
        self.start_chosen(choices, None);
    }

    /// Starts another game like the one on the play page.
    pub fn play_again(self) {
        let choices = self.choices_of_current_game();
        self.confirm_then(move || self.start_local(&choices, None, Choices::start));
    }

    /// Starts a game with the player's own last choices, rather than those of a challenge.
    pub fn start_last_chosen(self) {
        self.start_chosen(self.record.settings().get_untracked().local, None);
    }

    /// Starts a game on an easier or a harder rung of the difficulty ladder.
    pub fn step_to(self, rung: Rung) {
        let choices = self.choices_of_current_game().stepping_to(rung);
        self.confirm_then(move || self.start_local(&choices, None, Choices::start_after_step));
    }

    /// Continues `game` against the computer as practice, with the player on `side`.
    pub fn practise(self, game: &Game, side: Side, level: Option<Level>) {
        let level = level.unwrap_or(self.record.settings().read_untracked().local.level);
        if let Some(session) = Session::practice(clock::new_id(), game, side, level) {
            self.confirm_then(move || self.start(session.clone()));
        }
    }

    /// Starts an attempt at a challenge, unless one is already on the play page.
    pub(super) fn take_challenge(self, offered: &Challenge) {
        let current = self.record.latest_game();
        if !current.is_over() && current.challenge() == Some(offered) {
            return;
        }
        let attempt = Session::attempt(clock::new_id(), offered);
        // Every link that two friends send back and forth has the first game's id. Our score is
        // that of our latest attempt if it is still on the board, and otherwise of that first game.
        let answers_current_game = current.is_over()
            && current.challenge().is_some_and(|taken| taken.id == offered.id && taken != offered);
        let original = self.record.finished_game(offered.id).map(|entry| entry.session);
        let ours = if answers_current_game { Some(current.clone()) } else { original };
        let tally = self.record.tally().get_untracked();
        match ours {
            Some(ours) if ours.game() != &offered.game && !tally.has_recent(&offered.game) => {
                return self.show_answer(&ours, offered, attempt);
            }
            Some(_) => self.overlays.show_toast(say!("challenge-own").to_owned()),
            None => {}
        }
        if !current.is_under_way() {
            return self.start(attempt);
        }
        self.overlays.confirmation.set(Some(Confirmation {
            title: say!("challenge-ask-to-take"),
            text: challenge::question(offered),
            dismiss: say!("cancel"),
            primary: (say!("challenge-take"), Arc::new(move || self.start(attempt.clone()))),
            secondary: None,
        }));
    }

    /// Shows both scores, when a friend has sent back their attempt at the player's own challenge.
    fn show_answer(self, ours: &Session, answer: &Challenge, attempt: Session) {
        let (title, text) = challenge::answer(ours.game(), answer);
        let their_game = Route::Replay(Replay::of_challenger(answer)).href();
        let try_again = move || {
            let attempt = attempt.clone();
            self.confirm_then(move || self.start(attempt.clone()));
        };
        self.overlays.confirmation.set(Some(Confirmation {
            title,
            text,
            dismiss: say!("close"),
            primary: (say!("challenge-challenger"), Arc::new(move || address::go_to(&their_game))),
            secondary: Some((say!("try-again"), Arc::new(try_again))),
        }));
    }

    /// Starts a new game like [`GameStarter::play_again`]. If the current game has its own starting
    /// board, it also offers to play that board again.
    pub fn set_up_the_board(self) {
        let current = self.record.latest_game();
        let Some(same) = current.on_same_board(clock::new_id()) else {
            if current.is_untouched() {
                return self.overlays.show_toast(say!("sheet-board-is-ready").to_owned());
            }
            return self.play_again();
        };
        let text = if current.is_under_way() {
            say!("sheet-abandon-text")
        } else {
            say!("sheet-which-board")
        };
        let choices = self.choices_of_current_game();
        let new_board = move || self.start_local(&choices, None, Choices::start);
        self.overlays.confirmation.set(Some(Confirmation {
            title: say!("sheet-abandon"),
            text: text.to_owned(),
            dismiss: say!("cancel"),
            primary: (say!("sheet-new-board"), Arc::new(new_board)),
            secondary: Some((
                opponents::same_board(&same),
                Arc::new(move || self.start_on_play_page(same.clone())),
            )),
        }));
    }

    /// Runs `start`. If the play page's game has moves that would be lost, it asks the player
    /// first.
    fn confirm_then(self, start: impl Fn() + Send + Sync + 'static) {
        if self.record.latest_game().is_under_way() {
            self.overlays.confirm(opponents::ask_to_abandon(), start);
        } else {
            start();
        }
    }

    fn start_local(
        self,
        choices: &Choices,
        face_to_face: Option<bool>,
        deal: fn(&Choices, GameId, Side) -> Session,
    ) {
        self.record.change_settings(|Settings { local, preferences, .. }| {
            local.clone_from(choices);
            preferences.face_to_face = face_to_face.unwrap_or(preferences.face_to_face);
        });
        let next_starter = self.record.current_game().read_untracked().next_starter();
        self.start_on_play_page(deal(choices, clock::new_id(), next_starter));
    }

    fn start_remote(self, choices: Choices) {
        let next_starter = self.record.preferences().get_untracked().next_remote_starter;
        let transport = live_transport().unwrap_or(Transport::Links);
        let session = choices.start(clock::new_id(), next_starter).with_transport(transport);
        self.record.change_settings(|settings| {
            settings.preferences.next_remote_starter = !session.setup().first;
            settings.remote = choices;
        });
        self.start(session);
    }

    fn choices_of_current_game(self) -> Choices {
        let current = self.record.current_game().read_untracked();
        self.record.settings().read_untracked().local.like(&current)
    }
}

/// Returns the transport for a new series of live games, if the site has a relay.
fn live_transport() -> Option<Transport> {
    relay::address()?;
    let channel = Channel::from_random(encryption::random_bytes().ok()?);
    Some(Transport::Live(Box::new(Series::new(channel))))
}
