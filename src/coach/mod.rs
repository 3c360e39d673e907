//! Turns the engine's results into hints, reviews, analysis and puzzles. The coach returns plain
//! data, and [`crate::words::coach`] puts that data into sentences.
//!
//! Only [`search`] runs an engine. The other modules need only the rules, so the page can call
//! them without the worker.
//!
//! A *margin* is one side's final store minus the other's, with best play by both. A move's *cost*
//! is the best margin minus the margin after that move. A *line* is a sequence of moves.

pub mod accuracy;
pub mod analysis;
mod contrast;
pub mod course;
pub mod hint;
pub mod idea;
pub mod judged_try;
pub mod lessons;
pub mod oware;
pub mod picture;
pub mod puzzle;
pub mod reason;
pub mod remark;
pub mod report;
pub mod review;
mod reviewed_move;
pub mod search;
pub mod story;
mod theme;
pub mod turn;
pub mod value;
pub mod verdict;
