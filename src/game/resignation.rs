//! Who resigned a game.

use crate::rules::{Side, keywords};

keywords! {
    /// Who resigned. In a live game both may, before either has heard from the other.
    Resigned, "the side" {
        #[default]
        South = "south",
        North = "north",
        Both = "both",
    }
}

impl From<Side> for Resigned {
    fn from(side: Side) -> Self {
        match side {
            Side::South => Self::South,
            Side::North => Self::North,
        }
    }
}

impl Resigned {
    /// The side that lost. There is none if both resigned, because that is a draw.
    pub fn loser(self) -> Option<Side> {
        match self {
            Self::South => Some(Side::South),
            Self::North => Some(Side::North),
            Self::Both => None,
        }
    }

    /// Everyone who resigned in either of two copies of a game.
    pub(super) fn union(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        match (one, other) {
            (Some(one), Some(other)) if one != other => Some(Self::Both),
            _ => one.or(other),
        }
    }
}
