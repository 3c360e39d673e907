//! The difficulty grades of puzzles.

use crate::rules::keywords;

keywords! {
    /// A puzzle's grade. It depends on how many moves ahead a search that only counts the stores
    /// must look to find every step.
    Difficulty, "the grade" {
        #[default]
        Trivial = "trivial",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}
