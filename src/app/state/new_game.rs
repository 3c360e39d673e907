//! The ways to start a game, and what is asked first.

use super::game_controller::catch_up;
use super::{app::App, overlays::Confirmation};
use crate::platform::{address, clock, relay, seal};
use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    game::{
        challenge::Challenge,
        choices::{Choices, Mode, due_after, same_board},
        identity::GameId,
        live::{Channel, Live},
        rung::Rung,
        session::Session,
        settings::Settings,
    },
    links::route::Route,
    record::{finished, ongoing},
    rules::{Game, Side},
    say,
    words::{challenge, opponents},
};
use std::sync::Arc;

/// Puts a new game on its page, and goes there.
pub fn start_game(app: App, session: Session) {
    if session.is_by_link() {
        // A rematch may already be under way.
        let (session, _) =
            app.archive(|archive| ongoing::open_link(archive, session, clock::now()));
        return address::go_to(&Route::Turn(session));
    }
    app.archive(|archive| ongoing::keep(archive, &session));
    app.current.set(session);
    if Route::read(&address::fragment()) != Route::Play {
        address::go_to(&Route::Play);
    }
}

/// Runs `then`, after asking if that would lose moves that the player has made on the play page.
fn leave_game(app: App, then: impl Fn() + Send + Sync + 'static) {
    catch_up(app, app.current);
    if app.current.read_untracked().is_under_way() {
        app.overlays.confirm(opponents::ask_to_abandon(), then);
    } else {
        then();
    }
}

/// Starts the game that `choices` describe. They are remembered only if it does start.
pub fn start_chosen(app: App, choices: Choices, face_to_face: Option<bool>) {
    if choices.mode == Mode::ByLink {
        let due = app.preferences.get_untracked().due_by_link;
        let session = Session { live: new_series(), ..choices.start(clock::new_id(), due) };
        app.change_settings(|settings| {
            settings.preferences.due_by_link = !session.game.rules().first;
            settings.by_link = choices;
        });
        return start_game(app, session);
    }
    leave_game(app, move || start_here(app, &choices, face_to_face, Choices::start));
}

/// Wherever there is a relay, a game by link is live.
fn new_series() -> Option<Box<Live>> {
    relay::address()?;
    Some(Box::new(Live::new(Channel::from_random(seal::random_bytes().ok()?))))
}

fn start_here(
    app: App,
    choices: &Choices,
    face_to_face: Option<bool>,
    start: fn(&Choices, GameId, Side) -> Session,
) {
    app.change_settings(|Settings { here, preferences, .. }| {
        here.clone_from(choices);
        preferences.face_to_face = face_to_face.unwrap_or(preferences.face_to_face);
    });
    let due = due_after(&app.current.read_untracked());
    start_game(app, start(choices, clock::new_id(), due));
}

fn choices_in_play(app: App) -> Choices {
    app.settings.read_untracked().here.like(&app.current.read_untracked())
}

/// Starts another game like the play page's.
pub fn start_again(app: App) {
    start_chosen(app, choices_in_play(app), None);
}

/// Starts a game as the player last chose one, and not as a challenge did.
pub fn start_own(app: App) {
    start_chosen(app, app.settings.get_untracked().here, None);
}

pub fn step_to(app: App, rung: Rung) {
    let choices = choices_in_play(app).stepping_to(rung);
    leave_game(app, move || start_here(app, &choices, None, Choices::start_after_step));
}

/// Starts a try at a challenge that has been checked, unless one is under way.
pub fn take_challenge(app: App, taken: &Challenge) {
    // A reload must not start it again.
    address::show(&Route::Play);
    catch_up(app, app.current);
    let current = app.current.get_untracked();
    if !current.is_over() && current.challenge.as_deref() == Some(taken) {
        return;
    }
    if app.archive(|archive| finished::find(archive, taken.chance)).is_some() {
        app.overlays.show_toast(say!("challenge-own").to_owned());
    }
    let attempt = taken.attempt(clock::new_id());
    if !current.is_under_way() {
        return start_game(app, attempt);
    }
    app.overlays.confirmation.set(Some(Confirmation {
        title: say!("challenge-ask-to-take"),
        text: challenge::question(taken),
        usual: (say!("challenge-take"), Arc::new(move || start_game(app, attempt.clone()))),
        other: None,
    }));
}

/// Like [`start_again`], but where the game has a board of its own, it offers that too.
pub fn set_up_the_board(app: App) {
    catch_up(app, app.current);
    let current = app.current.get_untracked();
    let Some(same) = same_board(&current, clock::new_id()) else {
        if current.is_untouched() {
            return app.overlays.show_toast(say!("sheet-board-is-ready").to_owned());
        }
        return start_again(app);
    };
    let choices = choices_in_play(app);
    let text =
        if current.is_under_way() { say!("sheet-abandon-text") } else { say!("sheet-which-board") };
    app.overlays.confirmation.set(Some(Confirmation {
        title: say!("sheet-abandon"),
        text: text.to_owned(),
        usual: (
            say!("sheet-new-board"),
            Arc::new(move || start_here(app, &choices, None, Choices::start)),
        ),
        other: Some((
            opponents::same_board(&same),
            Arc::new(move || start_game(app, same.clone())),
        )),
    }));
}

/// Carries a game on against the computer as practice, with the player on `side`.
pub fn play_on(app: App, game: &Game, side: Side, level: Option<Level>) {
    let level = level.unwrap_or(app.settings.read_untracked().here.level);
    if let Some(session) = Session::practice(clock::new_id(), game, side, level) {
        leave_game(app, move || start_game(app, session.clone()));
    }
}
