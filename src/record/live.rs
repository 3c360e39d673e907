//! Live games. A series is stored as its latest game, finished or not, which alone has its key.

use super::{archive::Archive, finished, format::unite};
use crate::game::{
    identity::GameId,
    live::Channel,
    session::{Session, Time},
};

/// Followed by a topic.
pub(crate) const LIVE: &str = "live:";
const WEEK: Time = 7 * 86_400_000;
const MOST_FOLLOWED: usize = 10;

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

/// A backup may have brought the game's result.
fn load(archive: &mut Archive, name: &str) -> Option<Session> {
    let stored: Session = archive.load(name)?;
    Some(match finished::find(archive, stored.id).filter(|_| !stored.is_over()) {
        Some(entry) => Session { live: stored.live, ..entry.session },
        None => stored,
    })
}

pub(super) fn delete(archive: &mut Archive, id: GameId) {
    for channel in all(archive).iter().filter(|it| it.id == id).filter_map(Session::channel) {
        archive.delete::<Session>(&name(channel));
    }
}

fn changed(session: &Session) -> Time {
    session.ended.or(session.updated).unwrap_or(0)
}

fn is_recent(session: &Session, now: Time) -> bool {
    now.saturating_sub(changed(session)) < WEEK
}

/// The channels to listen to, in a steady order: the one on screen, and the latest others. A game
/// that was abandoned must not call the relay for ever.
pub fn followed(archive: &mut Archive, on_screen: Option<Channel>, now: Time) -> Vec<Channel> {
    let mut games = all(archive);
    games.retain(|it| it.channel() == on_screen || is_recent(it, now) && !is_settled(it, now));
    games.sort_unstable_by_key(|it| (it.channel() == on_screen, changed(it)));
    let mut channels = Vec::new();
    unite(&mut channels, games.iter().rev().take(MOST_FOLLOWED).filter_map(Session::channel));
    channels
}

/// Whether a game is over, its result is sent, and a rematch is no longer likely.
fn is_settled(session: &Session, now: Time) -> bool {
    const HOUR: Time = 3_600_000;
    let has_offered = session.rematch_offered_by(session.near_side()).is_some();
    let is_long_over = session.ended.is_some_and(|ended| now.saturating_sub(ended) > HOUR);
    is_long_over && !session.is_unsent() && !has_offered
}

/// Drops the keys of series that ended long ago. Their games stay in the history.
pub fn forget_old(archive: &mut Archive, now: Time) {
    let ended = all(archive).into_iter().filter(|it| it.is_over() && !is_recent(it, now));
    for channel in ended.filter_map(|it| it.channel()) {
        archive.delete::<Session>(&name(channel));
    }
}
