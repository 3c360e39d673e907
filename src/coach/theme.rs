//! The themes of puzzles, which ideas also link to.

use crate::rules::{Variant, keywords};

keywords! {
    /// The kind of tactic that a puzzle practises. Each theme has one pack of puzzles.
    Theme, "the theme" {
        /// A run of free turns.
        #[default]
        Chain = "chain",
        Capture = "capture",
        Defence = "defence",
        Ending = "ending",
        /// A race to 25 seeds in Oware.
        Oware = "oware",
    }
}

impl Theme {
    /// The rules of the theme's puzzles.
    pub fn variant(self) -> Variant {
        match self {
            Self::Chain | Self::Capture | Self::Defence | Self::Ending => Variant::Standard,
            Self::Oware => Variant::Oware,
        }
    }
}
