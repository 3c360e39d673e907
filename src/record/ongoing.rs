//! Games in progress. Every change goes through here: the reducer is first shown what other tabs
//! have stored, and what it gives is saved.

use super::{archive::Archive, deletion, finished, format::Saved, live, tally};
use crate::{
    game::{
        identity::GameId,
        session::{Action, Refusal, Session, Time},
    },
    rules::Side,
};

/// The game on the play page.
pub const CURRENT: &str = "current";
/// Followed by an id and the side played here: a game by link.
pub(crate) const LINKED: &str = "link:";

fn link_name(id: GameId, side: Side) -> String {
    format!("{LINKED}{id}-{side}")
}

/// Saves a game's latest state. The result goes first, so that no crash can lose it.
pub fn keep(archive: &mut Archive, session: &Session) {
    tally::record(archive, session);
    if let Some(channel) = session.channel() {
        return live::save(archive, channel, session);
    }
    match (session.is_by_link(), session.is_over()) {
        (false, _) => archive.save(CURRENT, session),
        (true, over) => {
            if !over {
                archive.save(&link_name(session.id, session.near_side()), session);
            }
            for &side in Side::ALL.iter().filter(|&&side| over || side != session.near_side()) {
                archive.delete::<Session>(&link_name(session.id, side));
            }
        }
    }
}

/// The one game by link with this id, finished or not.
pub fn find_linked(archive: &mut Archive, id: GameId) -> Option<Session> {
    let live = live::all(archive).into_iter().find(|it| it.id == id);
    live.or_else(|| find_by_key(archive, id))
}

/// Finds no live game that is under way, and so need not list every key in storage.
fn find_by_key(archive: &mut Archive, id: GameId) -> Option<Session> {
    if let Some(entry) = finished::find(archive, id).filter(|it| it.session.is_by_link()) {
        return Some(entry.session);
    }
    // Format 1 could hold a copy for each side.
    let copies = Side::ALL.iter().filter_map(|&side| archive.load::<Session>(&link_name(id, side)));
    copies.max_by_key(|it| (it.game.pits().len(), it.revision))
}

/// The game that a link leads to. Any link of a live series leads to its latest game.
pub fn find_sent(archive: &mut Archive, sent: &Session) -> Option<Session> {
    let series = sent.channel().and_then(|channel| live::find(archive, channel));
    series.or_else(|| find_linked(archive, sent.id))
}

/// Whether this game is in the history or on the play page.
pub fn is_known(archive: &mut Archive, id: GameId) -> bool {
    finished::find(archive, id).is_some()
        || archive.load(CURRENT).is_some_and(|current: Session| current.id == id)
}

/// The games by link that are not finished.
pub fn linked(archive: &mut Archive) -> Vec<Session> {
    let mut games = live::all(archive);
    games.retain(|it| !it.is_over());
    add_sent_by_hand(archive, &mut games);
    games
}

fn add_sent_by_hand(archive: &mut Archive, games: &mut Vec<Session>) {
    for name in archive.names(LINKED) {
        let id = archive.load::<Session>(&name).map(|copy| copy.id);
        if let Some(id) = id.filter(|&id| games.iter().all(|game| game.id != id)) {
            games.extend(find_by_key(archive, id).filter(|game| !game.is_over()));
        }
    }
}

/// The games in which a friend waits for the player.
pub fn calling(archive: &mut Archive) -> Vec<Session> {
    let (over, mut games): (Vec<_>, _) = live::all(archive).into_iter().partition(Session::is_over);
    add_sent_by_hand(archive, &mut games);
    games.extend(over);
    games.retain(Session::is_called);
    games
}

/// What another tab has made of this game, or started in its place.
pub fn catch_up(archive: &mut Archive, ours: &Session) -> Option<Session> {
    let stored = if ours.is_by_link() { find_sent(archive, ours) } else { archive.load(CURRENT) };
    let stored = stored.filter(|stored| stored != ours)?;
    let merged = ours.clone().merge(stored.clone());
    if merged != stored {
        // A tab that had fallen behind wrote over us.
        keep(archive, &merged);
    }
    (merged != *ours).then_some(merged)
}

/// Ends the play page's game if the record has its result, and tells whether it did.
pub(super) fn take_result(archive: &mut Archive) -> bool {
    let current = archive.load::<Session>(CURRENT).filter(|it| !it.is_over());
    let result = current.and_then(|it| finished::find(archive, it.id));
    let Some(entry) = result.filter(|it| !it.session.is_by_link()) else { return false };
    archive.save(CURRENT, &entry.session);
    true
}

/// The state after `action`, if there is a new one. An action aimed at a board that another tab
/// has changed is dropped, and gives that board.
pub fn dispatch(
    archive: &mut Archive,
    ours: &Session,
    action: Action,
    now: Time,
) -> Option<Session> {
    if ours.is_by_link() && deletion::is_deleted(archive, ours.id) {
        return None;
    }
    catch_up(archive, ours).or_else(|| {
        let next = ours.reduce(action, now).ok()?;
        keep(archive, &next);
        Some(next)
    })
}

/// What a link meant to this browser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The game is new here.
    Invitation,
    /// It moved the game on.
    News,
    /// It has the moves that the game has.
    Same,
    /// The game has gone on since.
    Old,
    /// Its moves and ours part ways, and nothing was changed.
    Conflict(Box<Session>),
}

/// The game to show for a link, whichever side's it is.
pub fn open_link(archive: &mut Archive, sent: Session, now: Time) -> (Session, Arrival) {
    let Some(kept) = find_sent(archive, &sent) else {
        let session = sent.joined().dated(now);
        keep(archive, &session);
        return (session, Arrival::Invitation);
    };
    let sent = Box::new(sent);
    match kept.reduce(Action::Receive(sent.clone()), now) {
        Ok(next) => {
            keep(archive, &next);
            (next, Arrival::News)
        }
        Err(Refusal::Conflict) => (kept, Arrival::Conflict(sent)),
        Err(_) if kept.game == sent.game => (kept, Arrival::Same),
        Err(_) => (kept, Arrival::Old),
    }
}

pub(super) fn delete_linked(archive: &mut Archive, id: GameId) {
    live::delete(archive, id);
    for &side in Side::ALL {
        archive.delete::<Session>(&link_name(id, side));
    }
}
