//! How a live game stands with the relay, as the player is told.

use crate::{game::session::Session, rules::keywords};

keywords! {
    Connection, "the connection" {
        #[default]
        Connecting = "connecting",
        Connected = "connected",
        Offline = "offline",
    }
}

/// Why the latest post has not been taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holdup {
    /// It is slow, failed, or was told to wait.
    Delayed,
    /// The relay takes no more messages from this address today.
    DailyLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    NotSent(Holdup),
    Reconnecting,
    WaitingForFriend,
    Fine,
}

impl Standing {
    pub fn of(session: &Session, connection: Connection, holdup: Option<Holdup>) -> Self {
        let is_offline = connection == Connection::Offline;
        let holdup = holdup.or(is_offline.then_some(Holdup::Delayed));
        match holdup.filter(|_| session.is_unsent() && owes_a_link(session)) {
            Some(holdup) => Self::NotSent(holdup),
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
    let is_bare_invitation = session.awaits_guest() && session.game.pits().is_empty();
    let has_offered = session.rematch_offered_by(session.near_side()).is_some();
    session.is_ready_to_send() && !is_bare_invitation || has_offered
}
