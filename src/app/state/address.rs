//! The address bar and the browser's history. Pages may write to them, but only the services in
//! this folder can read them. The one exception is `lang`, which `platform/language.rs` removes from
//! the address before the router sees it.
//!
//! Safari throws after 100 changes to the history in 10 seconds. So changes are rate-limited: after
//! a burst only the latest one is kept, and it is written when the limit allows.

use std::{cell::RefCell, time::Duration};

use js_sys::Uint8Array;
use leptos::{
    ev,
    prelude::{event_target, set_timeout, window},
};
use mancala::{
    game::{draft::Draft, id::GameId, session::Session},
    links::{command::Command, route::Route},
    study::solver::SolverState,
    worker::protocol::{decode, encode},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, MouseEvent, Url};

use crate::platform::dom;

/// The rate limit: how many changes may be written at once, and the interval after that.
const BURST: f64 = 30.0;
const SPACING_MS: u64 = 200;

/// The state that a page saves in its history entry, to be restored after a reload or on Back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum HistoryState {
    /// The address is the link to send to the friend, not one that came from them.
    ForFriend,
    /// How far the history page was scrolled, and how many games it listed.
    List { scrolled: u32, length: usize },
    /// The mistake that is being practised: its game, and the index of its move.
    Practising(GameId, usize),
    /// The board in the editor. `has_own_entry` is false if the browser refused a history entry.
    Editing { draft: Draft, has_own_entry: bool },
    /// The state of the Solver page.
    Solving(SolverState),
    /// The daily puzzle of this day was opened on that day, so it still counts after midnight.
    Daily(u32),
}

/// A [`HistoryState`] that is still encoded, or none. Only the chunks have the code to decode it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedState(Vec<u8>);

impl SavedState {
    fn of(state: Option<HistoryState>) -> Self {
        Self(state.as_ref().map(encode).unwrap_or_default())
    }

    pub fn decode(&self) -> Option<HistoryState> {
        decode(&self.0)
    }
}

/// What is written to `history.state`.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct StoredState {
    state: SavedState,
    /// In an entry that a dialog added, the address of the entry before it.
    link_under: Option<String>,
}

/// The address and the page state of one entry in the browser's history.
#[derive(Clone, PartialEq)]
struct HistoryEntry {
    link: String,
    state: SavedState,
}

/// The history entry that an open dialog adds after the page's own, so that Back closes the dialog.
struct DialogEntry {
    link_under: String,
    /// The page's latest address and state, which it must keep when this entry is removed.
    latest: HistoryEntry,
    is_being_dropped: bool,
}

/// The reason for a `popstate` event.
pub(super) enum Traversal {
    BackFromDialog,
    DialogEntryDropped,
    Elsewhere,
}

/// The rate-limited writer of the browser's history.
#[derive(Default)]
struct HistoryWriter {
    dialog_entry: Option<DialogEntry>,
    /// `history.back()` is asynchronous, and would undo a link that was followed before it ends.
    is_going_back: bool,
    link_after_going_back: Option<String>,
    /// The fragment that the page on screen was opened from, or has put there since.
    opened: String,
    /// The latest change that has not been written yet.
    waiting: Option<HistoryEntry>,
    is_timer_set: bool,
    /// How many recent changes count towards the limit, as of the time `counted_at`.
    recent: f64,
    counted_at: f64,
}

thread_local! {
    static WRITER: RefCell<HistoryWriter> = RefCell::default();
}

impl HistoryWriter {
    fn write_when_allowed(&mut self) {
        let now = js_sys::Date::now();
        let expired = (now - self.counted_at).abs() / SPACING_MS as f64;
        self.recent = (self.recent - expired).max(0.0);
        self.counted_at = now;
        if self.recent < BURST {
            self.write();
        }
        if self.waiting.is_some() && !self.is_timer_set {
            self.is_timer_set = true;
            set_timeout(retry_write, Duration::from_millis(SPACING_MS));
        }
    }

    fn push(&mut self, stored: &StoredState) -> bool {
        self.write();
        self.recent += 1.0;
        window().history().and_then(|history| history.push_state(&encoded(stored), "")).is_ok()
    }

    fn go_back(&mut self) {
        self.is_going_back = window().history().and_then(|history| history.back()).is_ok();
    }

    fn write(&mut self) {
        let Some(entry) = self.waiting.take() else { return };
        let link_under = self.dialog_entry.as_ref().map(|it| it.link_under.clone());
        let stored = StoredState { state: entry.state.clone(), link_under };
        if entry.link == written_link() && stored == written_state() {
            return;
        }
        self.recent += 1.0;
        let written = window().history().and_then(|history| {
            history.replace_state_with_url(&encoded(&stored), "", Some(&entry.link))
        });
        match written {
            Ok(()) => self.opened = written_link(),
            Err(_) => self.waiting = Some(entry),
        }
    }
}

fn retry_write() {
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

#[expect(clippy::disallowed_methods, reason = "the router reads the address through this")]
fn written_link() -> String {
    window().location().hash().unwrap_or_default()
}

fn current_entry() -> HistoryEntry {
    let waiting = WRITER.with_borrow(|writer| writer.waiting.clone());
    waiting.unwrap_or_else(|| HistoryEntry { link: written_link(), state: written_state().state })
}

fn change(entry: HistoryEntry) {
    WRITER.with_borrow_mut(|writer| {
        if let Some(dialog_entry) = &mut writer.dialog_entry {
            dialog_entry.latest = entry.clone();
        }
        writer.waiting = Some(entry);
        writer.write_when_allowed();
    });
}

pub(super) fn fragment() -> String {
    current_entry().link
}

pub(super) fn saved_state() -> SavedState {
    current_entry().state
}

/// Handles `popstate`. Any change that was waiting is dropped, as it was meant for another entry.
pub(super) fn on_popstate() -> Traversal {
    let traversal = leave_dialog_entry();
    let next_link = WRITER.with_borrow_mut(|writer| {
        writer.is_going_back = false;
        writer.link_after_going_back.take()
    });
    if let Some(link) = next_link {
        // Following it now would fire `popstate` inside this `popstate` handler.
        set_timeout(move || go_to(&link), Duration::ZERO);
    }
    traversal
}

fn leave_dialog_entry() -> Traversal {
    let left = WRITER.with_borrow_mut(|writer| {
        writer.waiting = None;
        writer.dialog_entry.take()
    });
    let Some(left) = left.filter(|it| it.link_under == written_link()) else {
        return Traversal::Elsewhere;
    };
    change(left.latest);
    WRITER.with_borrow_mut(HistoryWriter::write);
    if left.is_being_dropped { Traversal::DialogEntryDropped } else { Traversal::BackFromDialog }
}

/// Returns the fragment, and notes that the screen is being opened from it.
pub(super) fn open() -> String {
    let fragment = written_link();
    WRITER.with_borrow_mut(|writer| {
        writer.waiting = None;
        writer.opened.clone_from(&fragment);
    });
    fragment
}

/// Whether the screen already matches the address. `hashchange` fires late, so it may.
pub(super) fn is_open() -> bool {
    WRITER.with_borrow(|writer| writer.opened == written_link())
}

/// Calls `restore` with the saved state, when Back or Forward leads to another entry of this page
/// with the same address. The browser fires no `hashchange` then, so the page is not reopened.
pub fn on_restore(restore: impl Fn(Option<HistoryState>) + 'static) {
    dom::listen(ev::popstate, move |_| {
        if is_open() {
            restore(saved_state().decode());
        }
    });
}

/// Navigates to a link. If a dialog is open, the new page replaces the dialog's history entry.
pub fn go_to(link: &str) {
    WRITER.with_borrow_mut(HistoryWriter::write);
    // Only one link waits, because going back never ends if the history has been cleared.
    let must_wait = WRITER.with_borrow_mut(|writer| {
        let must_wait = std::mem::take(&mut writer.is_going_back);
        writer.link_after_going_back = must_wait.then(|| link.to_owned());
        must_wait
    });
    if !must_wait && link != written_link() {
        let _ = match WRITER.with_borrow_mut(|writer| writer.dialog_entry.take()) {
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

/// Handles clicks on the app's own links, which the browser would follow even while going back.
pub fn follow_clicked_links() {
    dom::listen(ev::click, |click| {
        if let Some(link) = clicked_link(&click).filter(|_| !click.default_prevented()) {
            click.prevent_default();
            go_to(&link);
        }
    });
}

/// Changes the address without leaving the page or adding to the history.
pub fn show(route: &Route) {
    change(HistoryEntry { link: route.href(), ..current_entry() });
}

/// Puts a remote game's link in the address bar. While the friend is waiting for a link, the
/// address is that link, because some players share the address bar instead of using our button.
pub fn show_turn(session: Session, is_for_friend: bool) {
    let link = Command::OpenTurn(if is_for_friend { session.for_friend() } else { session }).href();
    change(HistoryEntry {
        link,
        state: SavedState::of(is_for_friend.then_some(HistoryState::ForFriend)),
    });
}

/// Saves the page's state in the current history entry.
pub fn set_state(state: Option<HistoryState>) {
    change(HistoryEntry { state: SavedState::of(state), ..current_entry() });
}

/// Adds a history entry, so that Back returns to the current address and state. Returns whether
/// the browser allowed it.
pub fn add_entry() -> bool {
    let latest = current_entry();
    WRITER.with_borrow_mut(|writer| match writer.dialog_entry.take_if(|it| !it.is_being_dropped) {
        // The dialog's entry becomes an ordinary one, by writing it again without `link_under`.
        Some(_) => {
            writer.waiting = Some(latest);
            writer.write();
            true
        }
        None => writer.dialog_entry.is_none() && writer.push(&StoredState::default()),
    })
}

/// Adds a history entry for an open dialog, unless there is one already.
pub(super) fn add_dialog_entry() {
    let latest = current_entry();
    let stored = StoredState { state: latest.state.clone(), link_under: Some(latest.link) };
    WRITER.with_borrow_mut(|writer| writer.dialog_entry.is_none() && writer.push(&stored));
    adopt_dialog_entry();
}

/// Starts tracking the current entry if a dialog added it, even a dialog that a reload has closed.
pub(super) fn adopt_dialog_entry() {
    let Some(link_under) = written_state().link_under else { return };
    let latest = current_entry();
    let adopted = DialogEntry { link_under, latest, is_being_dropped: false };
    WRITER.with_borrow_mut(|writer| {
        writer.dialog_entry.get_or_insert(adopted);
    });
}

/// Goes back from the dialog's history entry, if there is one.
pub(super) fn drop_dialog_entry() {
    WRITER.with_borrow_mut(|writer| {
        if let Some(entry) = writer.dialog_entry.as_mut().filter(|it| !it.is_being_dropped) {
            entry.is_being_dropped = true;
            writer.go_back();
        }
    });
}

/// Goes back one entry, as the Back button does.
pub fn go_back() {
    WRITER.with_borrow_mut(HistoryWriter::go_back);
}

/// Returns the full URL for sharing a link. It leads to the site's root, so that the recipient gets
/// their own language.
pub fn full_url(href: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    let page = here.split(['?', '#']).next().unwrap_or_default();
    let top = Url::new_with_base(&dom::url_from_meta("top").unwrap_or_default(), page);
    top.map_or(page.to_owned(), |top| top.href()) + href
}
