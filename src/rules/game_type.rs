//! The games that can be played.

use super::{Variant, keywords};

keywords! {
    /// A game of the Mancala family. All of them use the same board and the same notation.
    #[non_exhaustive]
    GameType, "game" {
        /// Seeds are sown into the stores too, and a last seed there earns a free turn.
        #[default]
        Kalah = "kalah",
        /// The stores only hold captures, which are made by bringing pits to two or three seeds.
        Oware = "oware",
    }
}

impl GameType {
    /// The game's rules when no house rule is chosen.
    pub const fn usual_variant(self) -> Variant {
        match self {
            Self::Kalah => Variant::Standard,
            Self::Oware => Variant::Oware,
        }
    }

    /// How many seeds are sown in going once round the board.
    pub const fn seeds_a_lap(self) -> usize {
        match self {
            Self::Kalah => 13,
            Self::Oware => 11,
        }
    }

    /// The variants of this game, with the usual one first.
    pub fn variants(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.iter().copied().filter(move |variant| variant.game_type() == self)
    }
}
