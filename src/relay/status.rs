//! The status of a live game's connection, as it is shown to the player.

use crate::{game::session::Session, rules::keywords};

keywords! {
    /// The state of the stream from the relay.
    Connection, "the connection" {
        #[default]
        Connecting = "connecting",
        Connected = "connected",
        Offline = "offline",
    }
}

/// The reason why the relay has not accepted the latest message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostError {
    /// The request is slow, has failed, or was rate-limited.
    Delayed,
    /// The relay takes no more messages from this address today.
    DailyLimit,
}

/// What the player needs to know about the relay in one live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayStatus {
    NotSent(PostError),
    Reconnecting,
    WaitingForFriend,
    Fine,
}

impl RelayStatus {
    pub fn of(session: &Session, connection: Connection, post_error: Option<PostError>) -> Self {
        let is_offline = connection == Connection::Offline;
        let post_error = post_error.or(is_offline.then_some(PostError::Delayed));
        match post_error.filter(|_| session.has_unposted_change() && owes_a_link(session)) {
            Some(post_error) => Self::NotSent(post_error),
            None if session.awaits_guest() => Self::WaitingForFriend,
            None if is_offline => Self::Reconnecting,
            None => Self::Fine,
        }
    }

    /// Whether to offer the turn link, so that the game goes on without the relay.
    pub fn offers_link(self, session: &Session) -> bool {
        matches!(self, Self::NotSent(_) | Self::Reconnecting) && owes_a_link(session)
    }
}

/// Whether the friend cannot go on without something that this player has done.
fn owes_a_link(session: &Session) -> bool {
    let is_bare_invitation = session.awaits_guest() && session.game().pits().is_empty();
    let has_offered = session.rematch_offered_by(session.near_side()).is_some();
    session.has_turn_to_send() && !is_bare_invitation || has_offered
}
