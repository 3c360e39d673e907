//! The data that a live game shares with its rematches.

use serde::{Deserialize, Serialize};

use super::channel::Channel;
use crate::rules::{BySide, keywords};

keywords! {
    /// The board that a player wants for a rematch. If the two offers differ, the one that is
    /// declared later here wins, so the order is part of the protocol.
    Rematch, "the rematch" {
        #[default]
        NewBoard = "new",
        SameBoard = "same",
    }
}

/// A live game and its rematches, which share one channel and keep a running score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub channel: Channel,
    /// Whether the friend has opened the invitation.
    pub has_guest: bool,
    /// How many games came before the current one.
    pub round: u16,
    /// How many of those earlier games each side won.
    pub wins: BySide<u16>,
    /// Each side's offer of a rematch after the current game.
    pub offers: BySide<Option<Rematch>>,
    /// The digest of this player's last message that the relay accepted.
    pub posted: Option<Digest>,
}

impl Series {
    pub fn new(channel: Channel) -> Self {
        Self {
            channel,
            has_guest: false,
            round: 0,
            wins: BySide::default(),
            offers: BySide::default(),
            posted: None,
        }
    }
}

/// A checksum of everything that one player has done in a game. When it changes, the other player
/// needs a new message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(pub(super) u32);
