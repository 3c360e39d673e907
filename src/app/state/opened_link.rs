//! What following a link does to the record. It is done before the page is drawn, so that drawing
//! never writes.

use leptos::prelude::*;
use mancala::{
    engine::levels::Level,
    game::{
        choices::{Choices, Mode},
        house::House,
        session::Session,
    },
    links::route::Route,
    record::{
        deletion,
        ongoing::{self, Arrival},
    },
    rules::Side,
    words::links,
};

use super::{App, game_controller::catch_up, play_on, start_chosen, take_challenge};
use crate::platform::{
    address::{self, HistoryState},
    clock,
};

#[derive(Clone)]
pub struct OpenedLink {
    pub route: Route,
    /// For a link to a game with a friend, unless that game has been deleted here.
    pub game_from_link: Option<GameFromLink>,
}

/// The game that a friend's link led to, as it is now stored.
#[derive(Clone)]
pub struct GameFromLink {
    pub session: Session,
    pub arrival: Arrival,
    /// The side that the link was written for.
    pub addressed_to: Side,
}

impl OpenedLink {
    pub fn open(app: App, fragment: &str) -> Self {
        let (mut route, ignored) = Route::read_all(fragment);
        if !ignored.is_empty() {
            app.overlays.show_toast(links::ignored(&ignored));
        }
        app.insist_on_upright(matches!(route, Route::Solver(..)));
        let mut game_from_link = None;
        match &mut route {
            Route::Play => catch_up(app, app.current),
            Route::SetUp { level, house, first } => set_up(app, *level, *house, *first),
            Route::PlayFrom(game, level) => {
                // A reload must not start it again.
                address::show(&Route::Play);
                play_on(app, game, Side::South, *level);
            }
            // Reading the link has checked it.
            Route::Challenge(challenge) if challenge.level.is_instant() => {
                take_challenge(app, challenge);
                route = Route::Play;
            }
            Route::Lesson(_) => {
                app.change_settings(|settings| settings.preferences.offer_lesson = false);
            }
            Route::Turn(sent) => {
                // The history's state tells our link for the friend from one that came from outside.
                if address::state() == Some(HistoryState::ForFriend) {
                    *sent = sent.for_friend();
                }
                if !app.archive(|archive| deletion::leads_to_deleted(archive, sent)) {
                    game_from_link = Some(GameFromLink::open(app, sent.clone()));
                }
            }
            _ => {}
        }
        Self { route, game_from_link }
    }
}

impl GameFromLink {
    pub fn open(app: App, sent: Session) -> Self {
        let addressed_to = sent.near_side();
        let (session, arrival) =
            app.archive(|archive| ongoing::open_link(archive, sent, clock::now()));
        app.refresh();
        Self { session, arrival, addressed_to }
    }
}

fn set_up(app: App, level: Option<Level>, house: House, first: Side) {
    // A reload must not start it again.
    address::show(&Route::Play);
    let last = app.settings.get_untracked().here;
    let level = level.unwrap_or(last.level);
    let choices = Choices { mode: Mode::Computer, level, starter: first.into(), house, ..last };
    start_chosen(app, choices, None);
}
