//! The part of a live series that belongs to one browser, and is never sent.

use serde::{Deserialize, Serialize};

use crate::{
    game::time::Time,
    rules::{BySide, keywords},
};

keywords! {
    /// What the person at this browser does in a live game.
    Role, "the role" {
        #[default]
        Player = "player",
        /// They have opened the game's link, and have not said who they are yet.
        Newcomer = "newcomer",
        Watcher = "watcher",
    }
}

/// This browser's role in a live series, and how far its news has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LocalState {
    pub role: Role,
    /// Whether the friend is known to have the game exactly as it is here.
    pub is_seen: bool,
    /// When the relay last accepted the game as it is now.
    pub last_posted: Option<Time>,
    /// When the relay first accepted news that the friend still has not seen.
    pub unseen_since: Option<Time>,
    /// When each side last posted, by the relay's clock.
    pub last_heard: BySide<Option<Time>>,
    /// Whether something has arrived, other than a turn, that the player has not looked at.
    pub is_unread: bool,
}

impl LocalState {
    /// Whether there is news that neither the relay nor the friend is known to have.
    pub fn is_unsent(&self) -> bool {
        self.role == Role::Player && !self.is_seen && self.last_posted.is_none()
    }

    pub(in crate::game) fn note_change(&mut self) {
        self.is_seen = false;
        self.last_posted = None;
    }

    pub(in crate::game) fn note_posted(&mut self, now: Time) {
        self.last_posted = Some(now);
        if !self.is_seen {
            self.unseen_since.get_or_insert(now);
        }
    }

    pub(super) fn note_seen(&mut self) {
        self.is_seen = true;
        self.unseen_since = None;
    }
}
