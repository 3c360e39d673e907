//! Puzzles: positions in which exactly one move wins, at every step.

mod entry;
mod labels;
mod list;
mod point;

pub use entry::{BadPuzzle, Puzzle};
pub use labels::{Difficulty, Theme};
pub use list::{PackProgress, PuzzleList};
pub(super) use point::LEAST_CATCH;
pub use point::{Point, Prelude};
