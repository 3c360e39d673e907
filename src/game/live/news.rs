//! What a change that came from elsewhere means to the player.

use crate::game::session::Session;

/// The most important thing that a message or a link changed in a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Joined,
    /// The game ended, or its result changed.
    Result,
    /// A rematch was offered, withdrawn, declined or started.
    Rematch,
    /// The player's own side moved in another browser.
    MovedElsewhere,
    Turn,
}

impl News {
    /// `None` if nothing changed that is worth announcing, or if the reader is only watching.
    pub fn between(before: &Session, after: &Session) -> Option<Self> {
        let near = after.near_side();
        let friends_answer = |session: &Session| session.series().and_then(|it| it.offers[!near]);
        let mut new_moves = after.game.history().skip(before.game.pits().len());
        Some(if !after.is_player() {
            return None;
        } else if before.outcome() != after.outcome() && after.is_over() {
            Self::Result
        } else if before.id != after.id || friends_answer(before) != friends_answer(after) {
            Self::Rematch
        } else if before.awaits_guest() && !after.awaits_guest() {
            Self::Joined
        } else if before.game == after.game || after.is_over() {
            return None;
        } else if !after.game.continues(&before.game) || new_moves.any(|it| it.side == near) {
            Self::MovedElsewhere
        } else {
            Self::Turn
        })
    }

    /// Whether the news stays marked as unread until the player has looked at the game. New moves
    /// need no mark, because the game itself shows whose move it is.
    pub(super) fn stays_unread(self) -> bool {
        matches!(self, Self::Joined | Self::Result | Self::Rematch)
    }
}
