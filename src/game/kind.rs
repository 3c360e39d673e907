//! The kinds of game, each with the data that only that kind has.

use super::{challenge::Challenge, live::series::Series, names::Names, time::Time};
use crate::{engine::levels::Level, rules::Side};

/// Who plays a game, and where they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The player is South and the computer is North.
    Computer { level: Level, origin: Origin },
    /// Two people take turns on this device.
    SameDevice { names: Names },
    /// The player has one side, and a friend plays the other on another device.
    Remote(Remote),
}

/// How a game against the computer began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// An ordinary new game.
    Fresh,
    /// The player took over from a position or a review. The result does not count in the record.
    Practice {
        /// How many of the game's moves were already made when the player took over.
        given_moves: usize,
    },
    /// An attempt to beat the score of a friend's game.
    Challenge(Box<Challenge>),
}

/// The details of a game against a friend on another device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remote {
    /// The side that is played in this browser.
    pub side: Side,
    pub names: Names,
    /// Whether the invitation allowed hints.
    pub allows_hints: bool,
    pub transport: Transport,
    /// When the game last changed, while it is unfinished or can have a live rematch.
    pub updated: Option<Time>,
}

/// How the moves of a remote game reach the friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Transport {
    /// The players send each other a link after every turn.
    Links,
    /// A live game: the relay carries the turns.
    Live(Box<Series>),
    /// A live game as the history keeps it, without the channel's secret key.
    WasLive,
}

impl Kind {
    /// An ordinary game against this level.
    pub fn computer(level: Level) -> Self {
        Self::Computer { level, origin: Origin::Fresh }
    }
}

impl Remote {
    /// A game played by sending links, with no names and no hints.
    pub fn new(side: Side) -> Self {
        Self {
            side,
            names: Names::NONE,
            allows_hints: false,
            transport: Transport::Links,
            updated: None,
        }
    }
}
