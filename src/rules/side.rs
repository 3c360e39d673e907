use std::ops::Not;

use super::keywords;

keywords! {
    /// One of the two players.
    Side, "the side" {
        /// The near row and the right store.
        #[default]
        South = "south",
        /// The far row and the left store.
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
