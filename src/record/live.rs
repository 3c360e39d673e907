//! Stored live games. A series is stored as its latest game, finished or not. That copy contains
//! the channel's key, as does a backup of an unfinished game. The history's copies do not.

use super::{
    archive::Archive,
    finished::{self, FinishedGame},
    format::insert_sorted,
    tally,
};
use crate::game::{
    id::GameId,
    live::channel::Channel,
    merge::{Source, merge},
    session::Session,
    time::{DAY, Time},
};

/// The prefix of a live series' name in storage. Its topic follows.
pub(crate) const LIVE: &str = "live:";
/// For this long after its last change, a series is followed and its news is sent again.
const MONTH: Time = 31 * DAY;
const MAX_SUBSCRIPTIONS: usize = 30;

fn name(channel: Channel) -> String {
    format!("{LIVE}{}", channel.topic())
}

/// Saves a series. The results of its players are saved first, so that a crash cannot lose one.
pub(super) fn save(archive: &mut Archive, channel: Channel, session: &Session) {
    let stored: Option<Session> = archive.load(&name(channel));
    // A guest who turns out not to have had the seat may have resigned already. That result is void.
    if let Some(overruled) = stored.as_ref().filter(|it| it.has_other_guest(session)) {
        archive.delete::<FinishedGame>(&finished::name(overruled.id()));
    }
    if session.is_player() {
        if let Some(previous) = previous_game(archive, stored, session) {
            record_result(archive, &previous);
        }
        record_result(archive, session);
    }
    archive.save(&name(channel), session);
}

/// The game before this rematch, as both players agree that it ended, if this browser has it.
fn previous_game(
    archive: &mut Archive,
    stored: Option<Session>,
    rematch: &Session,
) -> Option<Session> {
    let ending = rematch.series()?.previous.as_ref()?;
    let id = ending.id()?;
    let stored = stored.filter(|it| it.id() == id && it.is_player());
    let ours =
        stored.or_else(|| Some(finished::find(archive, id)?.session).filter(Session::was_live))?;
    let ended_at = ours.ended_at().unwrap_or(rematch.last_change());
    Some(ending.applied_to(&ours)?.dated(ended_at))
}

/// Adds a finished game to the history. A result that is there already is replaced, because a
/// message that crossed ours may have changed it.
fn record_result(archive: &mut Archive, session: &Session) {
    let Some(ended_at) = session.ended_at() else { return };
    let Some(mut entry) = finished::find(archive, session.id()) else {
        return tally::record(archive, session);
    };
    let recorded = &entry.session;
    let is_same = (recorded.game(), recorded.resigned(), recorded.near_side())
        == (session.game(), session.resigned(), session.near_side());
    if recorded.was_live() && !is_same {
        entry.session = session.without_key().dated(ended_at);
        archive.save(&finished::name(session.id()), &entry);
    }
}

pub fn find(archive: &mut Archive, channel: Channel) -> Option<Session> {
    load(archive, &name(channel))
}

pub fn all(archive: &mut Archive) -> Vec<Session> {
    archive.names(LIVE).iter().filter_map(|name| load(archive, name)).collect()
}

/// Loads a series. If a backup has given the history a later state of its game, that is merged in.
fn load(archive: &mut Archive, name: &str) -> Option<Session> {
    let stored: Session = archive.load(name)?;
    let Some(entry) = finished::find(archive, stored.id()) else { return Some(stored) };
    let mut ended = stored.clone();
    ended.join_moves(&entry.session);
    let changed_at = stored.last_change().max(entry.session.last_change());
    Some(merge(&stored, &ended, Source::Backup, changed_at).unwrap_or(stored))
}

pub(super) fn delete(archive: &mut Archive, id: GameId) {
    for channel in all(archive).iter().filter(|it| it.id() == id).filter_map(Session::channel) {
        archive.delete::<Session>(&name(channel));
    }
}

fn is_recent(session: &Session, now: Time) -> bool {
    now.saturating_sub(session.last_change()) < MONTH
}

/// The channels to subscribe to, sorted: the one on screen, and those of the player's recent games.
/// An abandoned game drops out, so that it does not contact the relay for ever.
pub fn channels_to_follow(
    games: &[Session],
    on_screen: Option<Channel>,
    now: Time,
) -> Vec<Channel> {
    let is_on_screen = |game: &Session| game.channel() == on_screen;
    let is_wanted = |game: &Session| is_on_screen(game) || game.is_player() && is_recent(game, now);
    let priority = |game: &Session| {
        (is_on_screen(game), game.is_open() || !game.local().is_seen, game.last_change())
    };
    let wanted = games.iter().filter(|game| is_wanted(game));
    let mut ranked = Vec::new();
    insert_sorted(&mut ranked, wanted.filter_map(|game| Some((priority(game), game.channel()?))));
    let mut channels = Vec::new();
    insert_sorted(&mut channels, ranked.iter().rev().take(MAX_SUBSCRIPTIONS).map(|it| it.1));
    channels
}

/// Deletes the series that ended long ago or were only watched, and so their keys. The player's own
/// games stay in the history.
pub fn forget_old(archive: &mut Archive, now: Time) {
    let is_done = |game: &Session| game.is_over() && !game.local().is_unread || !game.is_player();
    let old = all(archive).into_iter().filter(|game| is_done(game) && !is_recent(game, now));
    for channel in old.filter_map(|game| game.channel()) {
        archive.delete::<Session>(&name(channel));
    }
}
