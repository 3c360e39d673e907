//! Live games: the invitation, how the connection stands, resigning, and the rematch.

use super::{numbers::moves, play};
use crate::{
    game::{live::Rematch, session::Session},
    relay::standing::{Connection, Holdup, Standing},
};

pub const SHEET_NOTE: &str = "Send your friend one link, and see each other's moves as you play.";
pub const GET_LINK: &str = "Get the link";
pub const INVITE: &str = "Invite your friend";
pub const INVITE_NOTE: &str = "Send this link. Whoever opens it is at the board with you.";
/// These two go in front of the link.
pub const INVITATION: &str = "Play Mancala with me! Open this link, and we can start:";
pub const OUR_GAME: &str = "Here is our game of Mancala:";
pub const HAS_COME: &str = "Your friend is here.";
pub const GAME_LINK: &str = "The link for your friend";
pub const GAME_LINK_NOTE: &str = "If your friend does not see your last turn, this link has it.";
pub const SCAN: &str = "In the same room? They can scan this.";
pub const QR_CODE: &str = "The link as a QR code";
pub const PRIVACY: &str = "Anyone with this link can join. Moves are locked before they are sent. \
    The server that carries them sees your internet address and when you play, but no names or \
    moves.";
pub const SHOW_LINK: &str = "Show the link";
pub const ADD_NAME: &str = "Add your name";
pub const SAVE_NAME: &str = "Done";
pub const RESIGN: &str = "Resign";
pub const ASK_TO_RESIGN: [&str; 3] =
    ["Resign this game?", "Your friend wins, and you can ask for a rematch.", "Resign"];
pub const SAME_BOARD: &str = "Rematch, same board";
pub const ACCEPT: &str = "Accept the rematch";
pub const GONE_ON: &str = "This game has gone on";
pub const GONE_ON_TEXT: &str =
    "Your side has played in another browser. If that was you, carry on from there.";
pub const CARRY_ON: &str = "Carry on";
pub const STAY: &str = "That was not me";
pub const ELSEWHERE: &str =
    "This game was played in two browsers, with different moves. Which version should go on?";
pub const TAKE_OTHER: &str = "Use that one";

/// The friend's name, if they gave one.
fn friend(session: &Session) -> Option<&str> {
    Some(session.names.of(!session.near_side())).filter(|name| !name.is_empty())
}

/// For someone who takes a seat that already has a name, as a link from the address bar does.
pub fn seat(session: &Session) -> Option<String> {
    let name = session.names.of(session.near_side());
    (!name.is_empty() && !session.awaits_guest()).then(|| format!("You are playing as {name}."))
}

pub fn connection(connection: Connection) -> &'static str {
    match connection {
        Connection::Connecting => "Connecting…",
        Connection::Connected => "Live",
        Connection::Offline => "Reconnecting…",
    }
}

pub fn standing(standing: Standing, session: &Session) -> Option<&'static str> {
    Some(match standing {
        Standing::NotSent(Holdup::Delayed) => "Not sent yet. Wait, or send this link.",
        Standing::NotSent(Holdup::DailyLimit) => "No more live moves today. Send this link.",
        Standing::Reconnecting if standing.offers_link(session) => {
            "Reconnecting. Wait, or send this link."
        }
        Standing::Reconnecting => "Reconnecting. Your game is safe.",
        Standing::WaitingForFriend => "Waiting for your friend.",
        Standing::Fine => return None,
    })
}

/// For the browser's tab, while the friend waits for this player.
pub fn call(session: &Session) -> Option<&'static str> {
    session.is_called().then(|| if session.is_over() { "Rematch?" } else { "Your move" })
}

pub fn rematch_with(session: &Session) -> String {
    friend(session).map_or("Rematch?".to_owned(), |name| format!("Rematch with {name}?"))
}

pub fn offer(session: &Session) -> Option<String> {
    let near = session.near_side();
    let name = friend(session).unwrap_or("Your friend");
    Some(match (session.rematch_offered_by(near), session.rematch_offered_by(!near)) {
        (_, Some(Rematch::NewBoard)) => format!("{name} wants a rematch."),
        (_, Some(Rematch::SameBoard)) => format!("{name} wants a rematch on the same board."),
        (Some(_), None) => "Waiting for your friend to accept…".to_owned(),
        (None, None) => return None,
    })
}

/// "Games won: You 2, Bo 1". A game counts once its last seed has been seen to land.
pub fn score(session: &Session, with_this_game: bool) -> String {
    let near = session.near_side();
    let score = if with_this_game { session.series_score() } else { session.earlier_score() };
    let players = play::players_of(session);
    format!("Games won: You {}, {} {}", score[near], players.name(!near), score[!near])
}

pub fn other_version(ours: &Session, theirs: &Session) -> String {
    let moves = moves(theirs.game.pits().len());
    if theirs.id != ours.id {
        format!("Elsewhere: a rematch, {moves}")
    } else if theirs.resigned == Some(ours.near_side()) {
        format!("Elsewhere: you resigned after {moves}")
    } else {
        format!("Elsewhere: {moves}")
    }
}
