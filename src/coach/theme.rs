//! The themes of puzzles, which ideas also link to.

use crate::rules::keywords;

keywords! {
    /// The kind of tactic that a puzzle practises. Each theme has one pack of puzzles.
    Theme, "the theme" {
        /// A run of free turns.
        #[default]
        Chain = "chain",
        Capture = "capture",
        Defence = "defence",
        Ending = "ending",
    }
}
