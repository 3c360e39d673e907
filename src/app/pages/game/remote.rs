//! The page of a game against a friend on another device.

use leptos::{either::Either, prelude::*};
use mancala::game::{face::Face, play::Action, session::Session};

use super::{by_link::LinkGame, deleted::DeletedGame, live::LiveGame};
use crate::{
    platform::on_start_and_change,
    state::{GameController, OpenedGame, Record, RemoteScreen},
};

/// The page for a remote game's link. It shows the game, or an offer to reopen it if it has been
/// deleted.
#[component]
pub fn RemoteGamePage(opened: RemoteScreen) -> impl IntoView {
    let record = Record::get();
    let screen = RwSignal::new(opened);
    let on_deleted = Callback::new(move |session| screen.set(RemoteScreen::Deleted(session)));
    let on_open =
        move |session: Session| screen.set(RemoteScreen::Game(record.open_remote_game(session)));
    move || match screen.get() {
        RemoteScreen::Game(opened) => Either::Left(view! { <RemoteGame opened on_deleted /> }),
        RemoteScreen::Deleted(session) => Either::Right(view! { <DeletedGame session on_open /> }),
    }
}

/// A stored remote game, shown as a live game or a game by link.
#[component]
fn RemoteGame(opened: OpenedGame, on_deleted: Callback<Session>) -> impl IntoView {
    let controller = Record::get().control_remote_game(opened.session.clone(), on_deleted);
    bring_own_face(controller);
    if opened.session.is_live() {
        Either::Left(view! { <LiveGame controller opened_game=opened /> })
    } else {
        Either::Right(view! { <LinkGame controller opened_game=opened /> })
    }
}

/// Shows the friend the player's face, once the player has a seat. A face that the seat has already
/// is left alone, or two browsers with different faces would keep undoing each other.
fn bring_own_face(controller: GameController) {
    let preferences = Record::get().preferences();
    let session = controller.session;
    let seat = Memo::new(move |_| session.read().is_player().then(|| session.read().near_side()));
    on_start_and_change(
        move || seat.get(),
        move || {
            let session = session.get_untracked();
            if session.names().face(session.near_side()) == Face::default() {
                controller.dispatch(Action::ChangeFace(preferences.get_untracked().face));
            }
        },
    );
}
