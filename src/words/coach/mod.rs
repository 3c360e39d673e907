//! What the coach says: hints, reviews, analysis, puzzles and lessons.
//!
//! It speaks to a ten-year-old: a sentence says one thing, with one number at most, and the board
//! shows the rest. Margins are given apart, for those who ask. An estimate is always worded as one.

pub mod analysis;
pub mod exercise;
pub mod hint;
pub mod ideas;
pub mod lessons;
pub mod margin;
pub mod puzzles;
pub mod remark;
pub mod review;
pub mod story;
pub mod tips;
pub mod trial;
