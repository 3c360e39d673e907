//! The two players.

use std::ops::Not;

use super::keywords;

keywords! {
    /// One of the two players.
    Side, "the side" {
        /// The player with the near row and the store on the right.
        #[default]
        South = "south",
        /// The player with the far row and the store on the left.
        North = "north",
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }
}
