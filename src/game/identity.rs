//! What tells one game from another: its id, and who plays it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    engine::levels::Level,
    rules::{BySide, Side},
};

/// A random number that names a game, and seeds the chance in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u64);

impl GameId {
    /// The id of this game's rematch. Both players arrive at it, so they start one game, not two.
    pub(crate) fn successor(self) -> Self {
        Self(self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1) & ((1 << 52) - 1))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// It always plays North.
    Computer(Level),
    /// Two people share this device.
    Beside,
    /// A friend answers by link, and the player here has this side.
    ByLink(Side),
}

/// The players' names. An empty one was not given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(BySide<String>);

impl Names {
    pub const MAX_CHARS: usize = 20;

    pub fn new(south: &str, north: &str) -> Self {
        Self(BySide { south: plain(south), north: plain(north) })
    }

    pub fn with(&self, side: Side, name: &str) -> Self {
        let mut names = self.clone();
        names.0[side] = plain(name);
        names
    }

    pub fn of(&self, side: Side) -> &str {
        &self.0[side]
    }
}

fn plain(name: &str) -> String {
    // Direction overrides would let a name turn the rest of a sentence round.
    let is_plain = |c: &char| {
        !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let kept: String = name.trim().chars().filter(is_plain).take(Names::MAX_CHARS).collect();
    kept.trim().to_owned()
}
