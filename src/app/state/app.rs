//! What every page shares: storage, the settings, the record and the open dialog.

use std::sync::Arc;

use leptos::prelude::*;
use mancala::{
    engine::level::Level,
    game::{
        archive::{self, Archive, CURRENT, SETTINGS},
        narration,
        record::Tally,
        route::Route,
        session::Session,
        settings::Settings,
    },
    rules::{Game, Side},
};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use crate::{
    platform::{clock, dom},
    reactive::Timer,
};

const TOAST_MS: u32 = 7_000;

/// Asked before something is lost.
#[derive(Clone)]
pub struct Question {
    pub title: &'static str,
    pub text: &'static str,
    pub yes: &'static str,
    pub then: Arc<dyn Fn() + Send + Sync>,
}

#[derive(Clone)]
pub enum Dialog {
    NewGame,
    Settings,
    Keys,
    Share(Route),
    Ask(Question),
}

#[derive(Clone, Copy)]
pub struct App {
    pub(super) archive: StoredValue<Archive, LocalStorage>,
    settings: RwSignal<Settings>,
    /// The game on the play page.
    pub current: RwSignal<Session>,
    /// Notifies whenever the record changes, in this tab or another.
    pub tally: RwSignal<Tally>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// Problems with storage. Each is raised once.
    pub notices: RwSignal<Vec<String>>,
    /// A passing message, shown and spoken.
    pub toast: RwSignal<String>,
    timer: Timer,
}

impl App {
    /// Loads what is stored, and provides the app to the components below.
    pub fn provide(mut archive: Archive) -> Self {
        let settings: Settings = archive.load(SETTINGS).unwrap_or_default();
        let current = archive.load(CURRENT).unwrap_or_else(|| {
            let session = settings.on_this_device().next_session(clock::new_game_id(), None);
            archive.keep(&session);
            session
        });
        let app = Self {
            archive: StoredValue::new_local(archive),
            settings: RwSignal::new(settings),
            current: RwSignal::new(current),
            tally: RwSignal::default(),
            dialog: RwSignal::new(None),
            notices: RwSignal::default(),
            toast: RwSignal::default(),
            timer: Timer::new(),
        };
        app.recount();
        app.follow_other_tabs();
        provide_context(app);
        app
    }

    pub fn get() -> Self {
        use_context().expect("the shell provides the app")
    }

    /// Works with storage, and tells the player of any problem that this brings up.
    pub fn archive<T>(self, work: impl FnOnce(&mut Archive) -> T) -> T {
        let result = work(&mut self.archive.write_value());
        self.raise_notices();
        result
    }

    pub(super) fn raise_notices(self) {
        let problems = narration::storage_problems(&self.archive.read_value());
        for (kind, problem) in ["full", "newer", "damaged"].into_iter().zip(problems) {
            if let Some(problem) = problem.filter(|_| self.archive.read_value().is_news(kind)) {
                self.notices.write().push(problem);
            }
        }
    }

    pub fn settings(self) -> Settings {
        self.settings.get()
    }

    pub fn save_settings(self, settings: Settings) {
        self.archive(|archive| archive.save(SETTINGS, &settings));
        self.settings.set(settings);
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.get_untracked();
        change(&mut settings);
        self.save_settings(settings);
    }

    /// Call after any change to the record.
    pub fn recount(self) {
        self.tally.set(self.archive(Archive::tally));
    }

    pub fn open(self, dialog: Dialog) {
        self.dialog.set(Some(dialog));
    }

    pub fn say(self, message: String) {
        // Emptied first, so that a screen reader also speaks the same words a second time.
        self.toast.set(String::new());
        self.timer.set(50, move || {
            self.toast.set(message);
            self.timer.set(TOAST_MS, move || self.toast.set(String::new()));
        });
    }

    /// Puts a game on its page, and goes there.
    pub fn start(self, session: Session) {
        self.archive(|archive| archive.keep(&session));
        if archive::name_of(&session) == CURRENT {
            self.current.set(session);
            if Route::read(&dom::fragment()) != Route::Play {
                dom::go_to(&Route::Play.link());
            }
        } else {
            dom::go_to(&Route::Turn(session).link());
        }
    }

    /// The game that these settings would start now.
    pub fn next_session(self, settings: &Settings) -> Session {
        settings.next_session(clock::new_game_id(), Some(&self.current.read_untracked()))
    }

    /// Starts the play page's next game.
    pub fn start_again(self) {
        self.start(self.next_session(&self.settings.read_untracked().on_this_device()));
    }

    /// Carries a game on against the computer as practice, with the player on `side`.
    pub fn play_on(self, game: &Game, side: Side, level: Level) {
        let session = Session::practice(clock::new_game_id(), game, side, level);
        self.leave_game(move || self.start(session.clone()));
    }

    /// Runs `then`, after asking if that would abandon the game on the play page.
    pub fn leave_game(self, then: impl Fn() + Send + Sync + 'static) {
        if !self.current.read_untracked().is_under_way() {
            return then();
        }
        self.open(Dialog::Ask(Question {
            title: "Start a new game?",
            text: "The game under way will be abandoned, and will not go into your record.",
            yes: "Start a new game",
            then: Arc::new(then),
        }));
    }

    fn follow_other_tabs(self) {
        let recount = Timer::new();
        dom::listen(
            "storage",
            Box::new(move |event| {
                // No key means that everything was cleared.
                let key = event.unchecked_into::<StorageEvent>().key();
                match key.as_deref().map(archive::name_in) {
                    Some(Some(CURRENT)) => _ = self.catch_up(self.current),
                    Some(Some(SETTINGS)) => {
                        self.settings.set(
                            self.archive(|archive| archive.load(SETTINGS)).unwrap_or_default(),
                        );
                    }
                    Some(None) => {}
                    Some(Some(name)) if name.starts_with(archive::LINKED) => {}
                    // A backup that another tab loads arrives as thousands of events.
                    Some(Some(_)) | None => recount.set(30, move || self.recount()),
                }
            }),
        );
    }

    /// Takes up what another tab has made of a game, and tells whether there was anything.
    pub fn catch_up(self, session: RwSignal<Session>) -> bool {
        let newer = self.archive(|archive| archive.newer_than(&session.read_untracked()));
        newer.map(|newer| session.set(newer)).is_some()
    }
}
