//! What every page shares: storage, the settings, the record, and the game on the play page.

use std::sync::Arc;

use leptos::{ev, prelude::*};
use mancala::{
    coach::puzzle::PuzzleList,
    game::{
        animation::Pace,
        identity::GameId,
        session::Session,
        settings::{Preferences, Settings},
    },
    links::route::Route,
    record::{
        archive::{self, Archive, SETTINGS, Troubles},
        ongoing::{self, CURRENT},
        progress::{Milestone, Progress},
        tally::{self, Tally},
    },
    rules::Side,
};

use super::{focus_keeper::FocusKeeper, overlays::Overlays};
use crate::{
    components::Shape,
    platform::{clock, device::Device, dom, keys, storage, timer::Timer},
};

#[derive(Clone, Copy)]
pub struct App {
    archive: StoredValue<Archive, LocalStorage>,
    pub settings: RwSignal<Settings>,
    pub preferences: Memo<Preferences>,
    /// How every board lies.
    pub shape: Memo<Shape>,
    /// A page asks for an upright board, whatever the settings say.
    insists_on_upright: RwSignal<bool>,
    /// The game on the play page. Only a [`super::GameController`] plays in it.
    pub(super) current: RwSignal<Session>,
    /// Notifies whenever the record may have changed, in this tab or another.
    pub tally: RwSignal<Tally>,
    pub progress: RwSignal<Progress>,
    pub troubles: RwSignal<Troubles>,
    /// How many backups this tab is loading.
    pub backups_loading: StoredValue<u32>,
    /// Notified when a game in progress may have changed in another tab.
    pub(super) games_moved: Trigger,
    /// Notified when the player has done something in a game, in this tab.
    pub(super) acted: Trigger,
    /// Once they have been fetched.
    pub puzzles: RwSignal<Option<Arc<PuzzleList>>>,
    pub device: Device,
    pub overlays: Overlays,
    pub focus: FocusKeeper,
}

impl App {
    /// Loads what is stored, and provides the app to the components below.
    pub fn provide(mut archive: Archive) -> Self {
        let settings: Settings = archive.load(SETTINGS).unwrap_or_default();
        let current = archive.load(CURRENT).unwrap_or_else(|| {
            let session = settings.here.start(clock::new_id(), Side::South);
            ongoing::keep(&mut archive, &session);
            session
        });
        let settings = RwSignal::new(settings);
        let preferences = Memo::new(move |_| settings.read().preferences);
        let device = Device::watch();
        let insists_on_upright = RwSignal::new(false);
        // An upright board would be too small to play on a short screen.
        let is_upright = move || {
            (preferences.get().upright || insists_on_upright.get()) && !device.is_short.get()
        };
        let app = Self {
            archive: StoredValue::new_local(archive),
            settings,
            preferences,
            shape: Memo::new(move |_| if is_upright() { Shape::Upright } else { Shape::Across }),
            insists_on_upright,
            current: RwSignal::new(current),
            tally: RwSignal::default(),
            progress: RwSignal::default(),
            troubles: RwSignal::default(),
            backups_loading: StoredValue::new(0),
            games_moved: Trigger::new(),
            acted: Trigger::new(),
            puzzles: RwSignal::default(),
            device,
            overlays: Overlays::new(),
            focus: FocusKeeper::new(),
        };
        app.refresh();
        app.follow_other_tabs();
        provide_context(app);
        app
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Works with storage, and notes any trouble that this brings up.
    pub fn archive<T>(self, work: impl FnOnce(&mut Archive) -> T) -> T {
        let result = work(&mut self.archive.write_value());
        self.note_troubles();
        result
    }

    fn note_troubles(self) {
        let troubles = self.archive.read_value().troubles();
        if troubles != self.troubles.get_untracked() {
            self.troubles.set(troubles);
        }
    }

    /// Changes the record, and everything that shows it.
    pub fn change_record(self, change: impl FnOnce(&mut Archive)) {
        self.archive(change);
        self.refresh();
    }

    /// Changes what is stored now, so that another tab's change is not undone.
    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.stored_settings();
        change(&mut settings);
        self.archive(|archive| archive.save(SETTINGS, &settings));
        self.settings.set(settings);
    }

    pub fn change_progress(self, change: impl FnOnce(&mut Progress)) {
        self.archive(|archive| Progress::change(archive, change));
        self.progress.set(self.archive(Progress::load));
        storage::ask_to_keep();
    }

    /// Counts a try at one of the player's own mistakes, in practice or in a review.
    pub fn note_try(self, game: GameId, index: usize, step: Milestone) {
        let today = self.device.today.get_untracked();
        self.change_progress(|progress| progress.note_try(game, index, step, today));
    }

    fn stored_settings(self) -> Settings {
        self.archive(|archive| archive.load(SETTINGS)).unwrap_or_default()
    }

    /// Reads everything from storage again.
    pub fn refresh(self) {
        self.archive(Archive::flush);
        self.settings.set(self.stored_settings());
        self.tally.set(self.archive(tally::read));
        self.progress.set(self.archive(Progress::load));
        self.games_moved.notify();
    }

    fn follow_other_tabs(self) {
        let soon = Timer::new();
        dom::listen(ev::storage, move |event| {
            // Any site on this origin may have made room.
            self.archive(Archive::flush);
            // No key means that everything was cleared.
            match event.key().as_deref().map(archive::name_in) {
                Some(None) => {}
                Some(Some(CURRENT)) => self.games_moved.notify(),
                // A backup that another tab loads arrives as thousands of events.
                Some(Some(_)) | None => soon.set(30, move || self.refresh()),
            }
        });
        dom::listen(ev::pagehide, move |_| self.archive(Archive::flush));
        // A page that was frozen, or kept for the Back button, has heard of nothing.
        dom::listen(ev::pageshow, move |_| soon.set(30, move || self.refresh()));
        dom::listen(ev::visibilitychange, move |_| {
            if !document().hidden() {
                self.refresh();
            }
        });
    }

    /// The player's side, if `route` names a game by link that is kept here.
    pub fn side_played_in(self, route: &Route) -> Option<Side> {
        let Route::Turn(sent) = route else { return None };
        Some(self.archive(|archive| ongoing::find_sent(archive, sent))?.near_side())
    }

    pub fn is_upright(self) -> bool {
        self.shape.get() == Shape::Upright
    }

    pub fn turn_board(self) {
        let upright = !self.is_upright();
        self.insists_on_upright.set(false);
        self.change_settings(|settings| settings.preferences.upright = upright);
    }

    pub(super) fn insist_on_upright(self, does_insist: bool) {
        self.insists_on_upright.set(does_insist);
    }

    /// The rules page for the game on the play page.
    pub fn rules_in_force(self) -> Route {
        Route::rules_of(&self.current.read())
    }

    pub fn pace(self) -> Signal<Pace> {
        Signal::derive(move || {
            let Preferences { speed, sound, .. } = self.preferences.get();
            let beat = if self.device.prefers_reduced_motion.get() { 0 } else { speed.beat() };
            Pace { beat, pause: speed.pause(), has_sound: sound }
        })
    }

    pub fn on_shortcut(self, name: &'static str, run: impl Fn() + 'static) {
        self.on_key(move |key| {
            if key == name {
                run();
            }
            key == name
        });
    }

    /// Passes on shortcuts while no dialog is open. `handle` tells whether it used the key.
    pub fn on_key(self, handle: impl Fn(&str) -> bool + 'static) {
        let handle: Box<dyn Fn(&str) -> bool> = Box::new(handle);
        dom::listen(ev::keydown, move |event| {
            let is_wanted = |key: &String| key.len() > 1 || self.preferences.get().shortcuts;
            let key = keys::shortcut(&event).filter(is_wanted);
            if self.overlays.dialogs.get() == 0 && key.is_some_and(|key| handle(&key)) {
                event.prevent_default();
            }
        });
    }
}
