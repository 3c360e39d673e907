//! The data that a live game shares with its rematches.

use serde::{Deserialize, Serialize};

use super::{channel::Channel, ending::Ending, local::LocalState, rematch::Rematch};
use crate::{
    game::time::Time,
    rules::{BySide, Side, keywords},
};

/// The player who invites is South in every game of a series.
pub const HOST: Side = Side::South;
pub const GUEST: Side = Side::North;

keywords! {
    /// Why one player sent a copy of the game to the other.
    Purpose, "the purpose" {
        /// The friend may not have this state yet, and should acknowledge it.
        #[default]
        News = "news",
        /// Both players have this state, so no reply is needed.
        Receipt = "receipt",
    }
}

/// A live game and its rematches, which share one channel and keep a running score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub channel: Channel,
    /// Whether the friend has accepted the invitation.
    pub has_guest: bool,
    /// When they did. It tells two people apart who have both accepted the same invitation.
    #[serde(default)]
    pub joined_at: Option<Time>,
    /// How many games came before the current one.
    pub round: u16,
    /// How many of those earlier games each side won.
    pub wins: BySide<u16>,
    /// How the game before this one ended, for a player who missed its last message.
    #[serde(default)]
    pub previous: Option<Ending>,
    /// How often each side has changed their name. The name with the higher count wins a merge.
    #[serde(default)]
    pub renames: BySide<u16>,
    /// What each side has said about the latest offer of a rematch.
    pub offers: BySide<Option<Rematch>>,
    /// How many earlier offers were withdrawn or declined after this game.
    #[serde(default)]
    pub earlier_offers: u16,
    #[serde(default)]
    pub local: LocalState,
    /// Set only in a copy that one player has written for the other.
    #[serde(skip)]
    pub sent_as: Option<Purpose>,
}

impl Series {
    pub fn new(channel: Channel) -> Self {
        Self {
            channel,
            has_guest: false,
            joined_at: None,
            round: 0,
            wins: BySide::default(),
            previous: None,
            renames: BySide::default(),
            offers: BySide::default(),
            earlier_offers: 0,
            local: LocalState::default(),
            sent_as: None,
        }
    }

    /// The part that both players have.
    pub(super) fn shared(&self) -> Self {
        Self { local: LocalState::default(), sent_as: None, ..self.clone() }
    }
}
