//! The text for live games: the invitation, the connection's status, resigning and rematches.

use super::{play, translator::isolate_name};
use crate::{
    game::{live::series::Rematch, session::Session},
    relay::status::{Connection, PostError, RelayStatus},
    say,
};

pub fn ask_to_resign() -> [&'static str; 3] {
    [say!("live-resign-ask"), say!("live-resign-text"), say!("live-resign")]
}

/// The friend's name, if they gave one.
fn friend(session: &Session) -> Option<String> {
    Some(session.names().of(!session.near_side())).filter(|name| !name.is_empty()).map(isolate_name)
}

/// The notice of whose side the reader is playing, if that side already has a name. A player who
/// shares the link in their own address bar gives the friend their own side by mistake.
pub fn seat(session: &Session) -> Option<String> {
    let name = session.names().of(session.near_side());
    (!name.is_empty() && !session.awaits_guest())
        .then(|| say!("live-seat", name = isolate_name(name)))
}

pub fn connection(connection: Connection) -> &'static str {
    match connection {
        Connection::Connecting => say!("live-connection-connecting"),
        Connection::Connected => say!("live-connection-connected"),
        Connection::Offline => say!("live-connection-offline"),
    }
}

pub fn status(status: RelayStatus, session: &Session) -> Option<&'static str> {
    Some(match status {
        RelayStatus::NotSent(PostError::Delayed) => say!("live-not-sent"),
        RelayStatus::NotSent(PostError::DailyLimit) => say!("live-daily-limit"),
        RelayStatus::Reconnecting if status.offers_link(session) => {
            say!("live-reconnecting-link")
        }
        RelayStatus::Reconnecting => say!("live-reconnecting"),
        RelayStatus::WaitingForFriend => say!("live-waiting"),
        RelayStatus::Fine => return None,
    })
}

/// The title for the browser's tab, while the friend is waiting for this player.
pub fn waiting_title(session: &Session) -> Option<&'static str> {
    session
        .is_friend_waiting()
        .then(|| if session.is_over() { say!("live-rematch-call") } else { say!("live-your-move") })
}

pub fn rematch_with(session: &Session) -> String {
    friend(session)
        .map_or(say!("live-rematch-call").to_owned(), |name| say!("live-rematch-with", name))
}

pub fn offer(session: &Session) -> Option<String> {
    let near = session.near_side();
    let name = friend(session).unwrap_or(say!("live-your-friend").to_owned());
    Some(match (session.rematch_offered_by(near), session.rematch_offered_by(!near)) {
        (_, Some(Rematch::NewBoard)) => say!("live-offer", name),
        (_, Some(Rematch::SameBoard)) => say!("live-offer-same", name),
        (Some(_), None) => say!("live-asked").to_owned(),
        (None, None) => return None,
    })
}

/// "Games won: You 2, Bo 1". `with_this_game` is false until the last move has been animated.
pub fn score(session: &Session, with_this_game: bool) -> String {
    let near = session.near_side();
    let score = if with_this_game { session.series_score() } else { session.earlier_score() };
    let players = play::players_of(session);
    say!("live-score", ours = score[near], name = players.name(!near), theirs = score[!near])
}

pub fn other_version(ours: &Session, theirs: &Session) -> String {
    let count = theirs.game().pits().len();
    if theirs.id() != ours.id() {
        say!("version-rematch", count)
    } else if theirs.resigned() == Some(ours.near_side()) {
        say!("version-resigned", count)
    } else {
        say!("version-elsewhere", count)
    }
}
