//! The text for live games: who is who, how far the news has got, resigning and rematches.

use super::{play, translator::isolate_name};
use crate::{
    game::{
        live::{
            rematch::Rematch,
            series::{GUEST, HOST},
        },
        session::Session,
    },
    relay::status::{PostError, RelayStatus},
    rules::Side,
    say,
};

pub fn ask_to_resign() -> [&'static str; 3] {
    [say!("live-resign-ask"), say!("live-resign-text"), say!("live-resign")]
}

/// The friend's name, if they gave one.
pub(super) fn friends_name(session: &Session) -> Option<String> {
    let friend = !session.near_side();
    (!session.names().of(friend).is_empty())
        .then(|| isolate_name(&play::remote_name(session, friend)))
}

/// What the friend is called at the start of a sentence.
fn friend(session: &Session) -> String {
    friends_name(session).unwrap_or(say!("live-your-friend").to_owned())
}

/// The label of the button with which a person says that they play `side`.
pub fn i_am(session: &Session, side: Side) -> String {
    match (session.names().of(side), side) {
        ("", HOST) => say!("live-i-am-host").to_owned(),
        ("", GUEST) => say!("live-i-am-guest").to_owned(),
        _ => say!("live-i-am", name = isolate_name(&play::remote_name(session, side))),
    }
}

/// Says that the friend has accepted the invitation, or the rematch.
pub fn friend_accepted(session: &Session) -> String {
    match session.round() {
        0 => say!("live-has-joined", name = friend(session)),
        _ => say!("live-accepted", name = friend(session)),
    }
}

/// The status in a word or two. A player who is to move has no news whose fate matters.
pub fn status(status: RelayStatus, session: &Session) -> Option<&'static str> {
    Some(match status {
        RelayStatus::NotSent(_) => say!("live-status-not-sent"),
        RelayStatus::Overdue => say!("live-status-not-seen"),
        RelayStatus::Reconnecting => say!("live-status-reconnecting"),
        RelayStatus::Connecting => say!("live-status-connecting"),
        RelayStatus::Watching if session.awaits_guest() => return None,
        RelayStatus::Watching => say!("live-status-watching"),
        RelayStatus::WaitingForFriend => say!("row-invitation"),
        _ if session.awaits_player() => return None,
        RelayStatus::Sending => say!("live-status-sending"),
        RelayStatus::Sent => say!("live-status-sent"),
        RelayStatus::Seen => say!("live-status-seen"),
    })
}

/// When the friend was last heard from. `time` is like "5 minutes ago", or `None` for just now.
pub fn last_heard(session: &Session, time: Option<String>) -> String {
    let name = friend(session);
    match time {
        Some(time) => say!("live-active", name, time),
        None => say!("live-active-now", name),
    }
}

/// The sentence for a status that the player may have to do something about.
pub fn alert(status: RelayStatus, session: &Session) -> Option<String> {
    let fixed = match status {
        RelayStatus::Overdue => return Some(say!("live-not-seen", name = friend(session))),
        RelayStatus::NotSent(PostError::Delayed) => say!("live-not-sent"),
        RelayStatus::NotSent(PostError::DailyLimit) => say!("live-daily-limit"),
        RelayStatus::Reconnecting if status.offers_link(session) => say!("live-reconnecting-link"),
        RelayStatus::Reconnecting => say!("live-reconnecting"),
        RelayStatus::WaitingForFriend => say!("live-waiting"),
        _ => return None,
    };
    Some(fixed.to_owned())
}

/// Where the talk of a rematch stands, if there has been any.
pub fn rematch(session: &Session) -> Option<String> {
    let offers = session.series().filter(|_| session.is_player())?.offers;
    let near = session.near_side();
    let name = friend(session);
    Some(match (offers[near], offers[!near]) {
        (Some(Rematch::Withdrawn | Rematch::Declined), _) | (None, None) => return None,
        (_, Some(Rematch::NewBoard)) => say!("live-offer", name),
        (_, Some(Rematch::SameBoard)) => say!("live-offer-same", name),
        (_, Some(Rematch::Withdrawn)) => say!("live-withdrawn", name),
        (_, Some(Rematch::Declined)) => say!("live-declined", name),
        (Some(_), None) => say!("live-asked", name),
    })
}

/// "Games won: You 2, Bo 1". `with_this_game` is false until the last move has been animated.
pub fn score(session: &Session, with_this_game: bool) -> String {
    let near = session.near_side();
    let score = if with_this_game { session.series_score() } else { session.earlier_score() };
    let players = play::players_of(session);
    let (first, last) = (players.name(near), players.name(!near));
    say!("live-score", first, ours = score[near], last, theirs = score[!near])
}
