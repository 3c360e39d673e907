//! The address bar, and the browser's history.
//!
//! Safari refuses more than 100 changes to the history in 10 seconds. So after a burst of them the
//! latest one waits its turn, and one that is refused is tried again.

use std::{cell::RefCell, time::Duration};

use js_sys::Uint8Array;
use leptos::{
    ev,
    prelude::{event_target, set_timeout, window},
};
use mancala::{
    game::{draft::Draft, identity::GameId, session::Session},
    links::route::Route,
    study::solver::Solver,
    worker::protocol::{decode, encode},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, MouseEvent, Url};

use super::dom;

const BURST: f64 = 30.0;
const SPACING_MS: u64 = 200;

/// What a page leaves in its step of the history, for a reload or for when the player comes Back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum HistoryState {
    /// The address is the link for the friend, and did not come from them.
    ForFriend,
    List {
        scrolled: u32,
        length: usize,
    },
    /// The mistake on the board: its game, and its index there.
    Practising(GameId, usize),
    /// `has_own_step` is false if the browser would not add one.
    Editing {
        draft: Draft,
        has_own_step: bool,
    },
    Solving(Solver),
    /// The daily puzzle of this day was on the page while it was that day.
    Daily(u32),
}

/// What is written to `history.state`.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct StoredState {
    state: Option<HistoryState>,
    /// In a step that a dialog added: the address of the step under it.
    link_under: Option<String>,
}

#[derive(Clone, PartialEq)]
struct HistoryEntry {
    link: String,
    state: Option<HistoryState>,
}

/// The step that an open dialog has added, on top of the page's own.
struct DialogEntry {
    link_under: String,
    /// The page may go on changing its address, and must keep that when this step goes.
    latest: HistoryEntry,
    is_being_dropped: bool,
}

pub enum Traversal {
    BackFromDialog,
    DialogStepDropped,
    Elsewhere,
}

#[derive(Default)]
struct HistoryWriter {
    dialog_step: Option<DialogEntry>,
    /// `history.back()` is asynchronous, and would undo a link that was followed before it ends.
    is_stepping_back: bool,
    link_after_step_back: Option<String>,
    /// The fragment that the page on screen was opened from, or has put there since.
    opened: String,
    waiting: Option<HistoryEntry>,
    is_timer_set: bool,
    /// The changes that count against the burst, as of `counted_at`.
    recent: f64,
    counted_at: f64,
}

thread_local! {
    static WRITER: RefCell<HistoryWriter> = RefCell::default();
}

impl HistoryWriter {
    fn write_when_allowed(&mut self) {
        let now = js_sys::Date::now();
        let earned = (now - self.counted_at).abs() / SPACING_MS as f64;
        self.recent = (self.recent - earned).max(0.0);
        self.counted_at = now;
        if self.recent < BURST {
            self.write();
        }
        if self.waiting.is_some() && !self.is_timer_set {
            self.is_timer_set = true;
            set_timeout(try_again, Duration::from_millis(SPACING_MS));
        }
    }

    fn push(&mut self, stored: &StoredState) -> bool {
        self.write();
        self.recent += 1.0;
        window().history().and_then(|history| history.push_state(&encoded(stored), "")).is_ok()
    }

    fn step_back(&mut self) {
        self.is_stepping_back = window().history().and_then(|history| history.back()).is_ok();
    }

    fn write(&mut self) {
        let Some(step) = self.waiting.take() else { return };
        let link_under = self.dialog_step.as_ref().map(|it| it.link_under.clone());
        let stored = StoredState { state: step.state.clone(), link_under };
        if step.link == written_link() && stored == written_state() {
            return;
        }
        self.recent += 1.0;
        let written = window().history().and_then(|history| {
            history.replace_state_with_url(&encoded(&stored), "", Some(&step.link))
        });
        match written {
            Ok(()) => self.opened = written_link(),
            Err(_) => self.waiting = Some(step),
        }
    }
}

fn try_again() {
    WRITER.with_borrow_mut(|writer| {
        writer.is_timer_set = false;
        writer.write_when_allowed();
    });
}

fn encoded(stored: &StoredState) -> JsValue {
    Uint8Array::from(encode(stored).as_slice()).into()
}

fn written_state() -> StoredState {
    let state = window().history().and_then(|history| history.state());
    let bytes = state.and_then(JsCast::dyn_into::<Uint8Array>).ok();
    bytes.and_then(|bytes| decode(&bytes.to_vec())).unwrap_or_default()
}

fn written_link() -> String {
    window().location().hash().unwrap_or_default()
}

fn step() -> HistoryEntry {
    let waiting = WRITER.with_borrow(|writer| writer.waiting.clone());
    waiting.unwrap_or_else(|| HistoryEntry { link: written_link(), state: written_state().state })
}

fn change(step: HistoryEntry) {
    WRITER.with_borrow_mut(|writer| {
        if let Some(dialog_step) = &mut writer.dialog_step {
            dialog_step.latest = step.clone();
        }
        writer.waiting = Some(step);
        writer.write_when_allowed();
    });
}

pub fn fragment() -> String {
    step().link
}

pub fn state() -> Option<HistoryState> {
    step().state
}

/// Call when the browser has gone to another step, which a waiting change was not meant for.
pub fn arrive() -> Traversal {
    let traversal = leave_dialog_step();
    let next_link = WRITER.with_borrow_mut(|writer| {
        writer.is_stepping_back = false;
        writer.link_after_step_back.take()
    });
    if let Some(link) = next_link {
        // Following it now would fire `popstate` inside this `popstate` handler.
        set_timeout(move || follow(&link), Duration::ZERO);
    }
    traversal
}

fn leave_dialog_step() -> Traversal {
    let left = WRITER.with_borrow_mut(|writer| {
        writer.waiting = None;
        writer.dialog_step.take()
    });
    let Some(left) = left.filter(|it| it.link_under == written_link()) else {
        return Traversal::Elsewhere;
    };
    change(left.latest);
    WRITER.with_borrow_mut(HistoryWriter::write);
    if left.is_being_dropped { Traversal::DialogStepDropped } else { Traversal::BackFromDialog }
}

/// Gives the fragment, for a page to be opened from it.
pub fn open() -> String {
    let fragment = written_link();
    WRITER.with_borrow_mut(|writer| {
        writer.waiting = None;
        writer.opened.clone_from(&fragment);
    });
    fragment
}

/// `hashchange` is queued, so it can tell of an address that has been opened in the meantime.
pub fn is_open() -> bool {
    WRITER.with_borrow(|writer| writer.opened == written_link())
}

pub fn go_to(route: &Route) {
    follow(&route.link());
}

/// From a dialog, the new page takes the dialog's step.
fn follow(link: &str) {
    WRITER.with_borrow_mut(HistoryWriter::write);
    // Only one link waits, because a step back never ends if the history has been cleared.
    let must_wait = WRITER.with_borrow_mut(|writer| {
        let must_wait = std::mem::take(&mut writer.is_stepping_back);
        writer.link_after_step_back = must_wait.then(|| link.to_owned());
        must_wait
    });
    if !must_wait && link != written_link() {
        let _ = match WRITER.with_borrow_mut(|writer| writer.dialog_step.take()) {
            None => window().location().set_hash(link),
            Some(_) => window().location().replace(link),
        };
    }
}

/// The link within the app that a click is on, unless the click asks for a new tab.
pub fn clicked_link(click: &MouseEvent) -> Option<String> {
    let wants_new_tab = click.ctrl_key() || click.meta_key() || click.shift_key();
    let anchor = event_target::<Element>(click).closest("a[href^='#']").ok().flatten()?;
    anchor.get_attribute("href").filter(|_| !wants_new_tab)
}

/// Takes over the app's own links, which the browser would follow even during a step back.
pub fn follow_clicked_links() {
    dom::listen(ev::click, |click| {
        if let Some(link) = clicked_link(&click).filter(|_| !click.default_prevented()) {
            click.prevent_default();
            follow(&link);
        }
    });
}

/// Changes the address without leaving the page or adding to the history.
pub fn show(route: &Route) {
    change(HistoryEntry { link: route.link(), ..step() });
}

/// While a link is due to the friend, it is the address too, for those who share the address bar.
pub fn show_turn(session: Session, is_due: bool) {
    show(&Route::Turn(if is_due { session.for_friend() } else { session }));
    set_state(is_due.then_some(HistoryState::ForFriend));
}

pub fn set_state(state: Option<HistoryState>) {
    change(HistoryEntry { state, ..step() });
}

/// Adds a step to the browser's history, so that Back returns to the address as it now stands.
/// Tells whether the browser allowed it.
pub fn add_step() -> bool {
    let latest = step();
    WRITER.with_borrow_mut(|writer| match writer.dialog_step.take_if(|it| !it.is_being_dropped) {
        // The dialog's step becomes the page's, and is written again without its mark.
        Some(_) => {
            writer.waiting = Some(latest);
            writer.write();
            true
        }
        None => writer.dialog_step.is_none() && writer.push(&StoredState::default()),
    })
}

pub fn add_dialog_step() {
    let latest = step();
    let stored = StoredState { state: latest.state.clone(), link_under: Some(latest.link) };
    WRITER.with_borrow_mut(|writer| writer.dialog_step.is_none() && writer.push(&stored));
    adopt_dialog_step();
}

/// Takes charge of the current step if a dialog added it, even one that a reload has closed.
pub fn adopt_dialog_step() {
    let Some(link_under) = written_state().link_under else { return };
    let latest = step();
    let adopted = DialogEntry { link_under, latest, is_being_dropped: false };
    WRITER.with_borrow_mut(|writer| {
        writer.dialog_step.get_or_insert(adopted);
    });
}

pub fn drop_dialog_step() {
    WRITER.with_borrow_mut(|writer| {
        if let Some(step) = writer.dialog_step.as_mut().filter(|it| !it.is_being_dropped) {
            step.is_being_dropped = true;
            writer.step_back();
        }
    });
}

/// Leaves a step that came to nothing.
pub fn step_back() {
    WRITER.with_borrow_mut(HistoryWriter::step_back);
}

/// A link to pass on. It leads to the top of the site, where the reader gets their own language.
pub fn whole(route: &Route) -> String {
    let here = window().location().href().unwrap_or_default();
    let page = here.split(['?', '#']).next().unwrap_or_default();
    let top = Url::new_with_base(&dom::built_file("top").unwrap_or_default(), page);
    top.map_or(page.to_owned(), |top| top.href()) + &route.link()
}
