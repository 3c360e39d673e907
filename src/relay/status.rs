//! The status of a live game's connection and news, as it is shown to the player.

use crate::{
    game::{
        session::Session,
        time::{HOUR, Time},
    },
    rules::keywords,
};

/// How long ntfy keeps a message by default. Unseen news that is older may never arrive.
const RELAY_MEMORY: Time = 12 * HOUR;

keywords! {
    /// The state of the connection to the relay.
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

/// The one thing that the player needs to know about the relay in a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayStatus {
    /// The friend is waiting for news that the relay has not accepted.
    NotSent(PostError),
    /// The friend has not seen the news, and the relay may have forgotten it.
    Overdue,
    Reconnecting,
    Connecting,
    /// This browser follows the game, and sends nothing.
    Watching,
    WaitingForFriend,
    Sending,
    /// The relay has the news.
    Sent,
    /// The friend has the game as it is here.
    Seen,
}

impl RelayStatus {
    pub fn of(
        session: &Session,
        connection: Connection,
        post_error: Option<PostError>,
        now: Time,
    ) -> Self {
        let local = session.local();
        let is_offline = connection == Connection::Offline;
        let failure = post_error.or(is_offline.then_some(PostError::Delayed));
        let failure = failure.filter(|_| local.is_unsent());
        let is_old =
            local.unseen_since.is_some_and(|since| now.saturating_sub(since) > RELAY_MEMORY);
        match failure {
            Some(error) if owes_news(session) => Self::NotSent(error),
            _ if is_old && owes_news(session) && !session.awaits_guest() => Self::Overdue,
            _ if is_offline || failure.is_some() => Self::Reconnecting,
            _ if connection == Connection::Connecting => Self::Connecting,
            _ if !session.is_player() => Self::Watching,
            _ if session.awaits_guest() => Self::WaitingForFriend,
            _ if local.is_seen => Self::Seen,
            _ if local.is_unsent() => Self::Sending,
            _ => Self::Sent,
        }
    }

    /// The connection as the player experiences it. An open stream is of no use if posts fail.
    pub fn connection(self, stream: Connection) -> Connection {
        if matches!(self, Self::NotSent(_) | Self::Reconnecting) {
            Connection::Offline
        } else {
            stream
        }
    }

    /// Whether to offer the turn link, so that the game goes on without the relay.
    pub fn offers_link(self, session: &Session) -> bool {
        matches!(self, Self::NotSent(_) | Self::Overdue | Self::Reconnecting) && owes_news(session)
    }
}

/// Whether the friend cannot go on without something that they have not seen.
fn owes_news(session: &Session) -> bool {
    let is_bare_invitation = session.awaits_guest() && session.game().pits().is_empty();
    let has_answered = session.series().is_some_and(|it| it.offers[session.near_side()].is_some());
    let has_accepted = session.round() > 0 && session.game().pits().is_empty();
    let has_news =
        session.has_turn_to_send() && !is_bare_invitation || has_answered || has_accepted;
    has_news && session.is_player() && !session.local().is_seen
}
