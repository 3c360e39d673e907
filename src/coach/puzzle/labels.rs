//! The words by which the list sorts its puzzles.

use crate::rules::keywords;

keywords! {
    Theme, "the theme" {
        #[default]
        Chain = "chain",
        Capture = "capture",
        Defence = "defence",
        Ending = "ending",
    }
}

keywords! {
    /// By how many moves ahead a plain count of the stores must look to find every step.
    Difficulty, "the grade" {
        #[default]
        Trivial = "trivial",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}
