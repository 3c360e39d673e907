//! What the engine's findings mean to a player: hints, analysis, review, puzzles and lessons.

pub mod analysis;
pub mod hint;
pub mod lessons;
pub mod puzzle;
pub mod puzzle_list;
pub mod puzzle_maker;
pub mod report;
pub mod review;
