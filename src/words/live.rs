//! Live games: the invitation, how the connection stands, resigning, and the rematch.

use super::{play, translator::isolated};
use crate::{
    game::{live::Rematch, session::Session},
    relay::standing::{Connection, Holdup, Standing},
    say,
};

pub fn ask_to_resign() -> [&'static str; 3] {
    [say!("live-resign-ask"), say!("live-resign-text"), say!("live-resign")]
}

/// The friend's name, if they gave one.
fn friend(session: &Session) -> Option<String> {
    Some(session.names.of(!session.near_side())).filter(|name| !name.is_empty()).map(isolated)
}

/// For someone who takes a seat that already has a name, as a link from the address bar does.
pub fn seat(session: &Session) -> Option<String> {
    let name = session.names.of(session.near_side());
    (!name.is_empty() && !session.awaits_guest()).then(|| say!("live-seat", name = isolated(name)))
}

pub fn connection(connection: Connection) -> &'static str {
    match connection {
        Connection::Connecting => say!("live-connection-connecting"),
        Connection::Connected => say!("live-connection-connected"),
        Connection::Offline => say!("live-connection-offline"),
    }
}

pub fn standing(standing: Standing, session: &Session) -> Option<&'static str> {
    Some(match standing {
        Standing::NotSent(Holdup::Delayed) => say!("live-not-sent"),
        Standing::NotSent(Holdup::DailyLimit) => say!("live-daily-limit"),
        Standing::Reconnecting if standing.offers_link(session) => {
            say!("live-reconnecting-link")
        }
        Standing::Reconnecting => say!("live-reconnecting"),
        Standing::WaitingForFriend => say!("live-waiting"),
        Standing::Fine => return None,
    })
}

/// For the browser's tab, while the friend waits for this player.
pub fn call(session: &Session) -> Option<&'static str> {
    session
        .is_called()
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

/// "Games won: You 2, Bo 1". A game counts once its last seed has been seen to land.
pub fn score(session: &Session, with_this_game: bool) -> String {
    let near = session.near_side();
    let score = if with_this_game { session.series_score() } else { session.earlier_score() };
    let players = play::players_of(session);
    say!("live-score", ours = score[near], name = players.name(!near), theirs = score[!near])
}

pub fn other_version(ours: &Session, theirs: &Session) -> String {
    let count = theirs.game.pits().len();
    if theirs.id != ours.id {
        say!("version-rematch", count)
    } else if theirs.resigned == Some(ours.near_side()) {
        say!("version-resigned", count)
    } else {
        say!("version-elsewhere", count)
    }
}
