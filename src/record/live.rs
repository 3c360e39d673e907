//! Stored live games. A series is stored as its latest game, finished or not. That copy contains
//! the channel's key, as does a backup of an unfinished game. The history's copies do not.

use super::{archive::Archive, finished, format::insert_sorted};
use crate::game::{
    id::GameId, kind::Transport, live::channel::Channel, session::Session, time::Time,
};

/// The prefix of a live series' name in storage. Its topic follows.
pub(crate) const LIVE: &str = "live:";
const HOUR: Time = 3_600_000;
const WEEK: Time = 7 * 24 * HOUR;
const MAX_SUBSCRIPTIONS: usize = 10;

fn name(channel: Channel) -> String {
    format!("{LIVE}{}", channel.topic())
}

pub(super) fn save(archive: &mut Archive, channel: Channel, session: &Session) {
    archive.save(&name(channel), session);
}

pub fn find(archive: &mut Archive, channel: Channel) -> Option<Session> {
    load(archive, &name(channel))
}

pub fn all(archive: &mut Archive) -> Vec<Session> {
    archive.names(LIVE).iter().filter_map(|name| load(archive, name)).collect()
}

/// Loads a series. If its game is stored as unfinished but the history has the result, perhaps from
/// a backup, the finished game is returned instead.
fn load(archive: &mut Archive, name: &str) -> Option<Session> {
    let stored: Session = archive.load(name)?;
    let result = finished::find(archive, stored.id()).filter(|_| !stored.is_over());
    Some(match result.zip(stored.series().cloned()) {
        Some((entry, series)) => entry.session.with_transport(Transport::Live(Box::new(series))),
        None => stored,
    })
}

pub(super) fn delete(archive: &mut Archive, id: GameId) {
    for channel in all(archive).iter().filter(|it| it.id() == id).filter_map(Session::channel) {
        archive.delete::<Session>(&name(channel));
    }
}

fn is_recent(session: &Session, now: Time) -> bool {
    now.saturating_sub(session.date().unwrap_or(0)) < WEEK
}

/// The channels to subscribe to, sorted: the one on screen, and those of the most recent other
/// games. An abandoned game drops out, so that it does not contact the relay for ever.
pub fn channels_to_follow(
    games: &[Session],
    on_screen: Option<Channel>,
    now: Time,
) -> Vec<Channel> {
    let is_on_screen = |game: &Session| game.channel() == on_screen;
    let is_active = |game: &Session| is_recent(game, now) && !is_settled(game, now);
    let live = games.iter().filter(|game| game.is_live());
    let mut wanted = Vec::from_iter(live.filter(|game| is_on_screen(game) || is_active(game)));
    wanted.sort_unstable_by_key(|game| (is_on_screen(game), game.date()));
    let latest = wanted.into_iter().rev().take(MAX_SUBSCRIPTIONS);
    let mut channels = Vec::new();
    insert_sorted(&mut channels, latest.filter_map(Session::channel));
    channels
}

/// Whether a game is over, its result has been posted, and a rematch is no longer likely.
fn is_settled(session: &Session, now: Time) -> bool {
    let has_offered = session.rematch_offered_by(session.near_side()).is_some();
    let is_long_over = session.ended_at().is_some_and(|ended| now.saturating_sub(ended) > HOUR);
    is_long_over && !session.has_unposted_change() && !has_offered
}

/// Deletes the series that ended long ago, and so their keys. Their games stay in the history.
pub fn forget_old(archive: &mut Archive, now: Time) {
    let ended = all(archive).into_iter().filter(|it| it.is_over() && !is_recent(it, now));
    for channel in ended.filter_map(|it| it.channel()) {
        archive.delete::<Session>(&name(channel));
    }
}
