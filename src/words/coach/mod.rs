//! What the coach says: hints, reviews, analysis, puzzles and lessons.
//!
//! A function that states a fact takes a proof: a `Judgement`, or a bare margin out of
//! `Value::Proven`. An `Estimate` is always worded as one.

pub mod analysis;
pub mod exercise;
pub mod faults;
pub mod hint;
pub mod lessons;
pub mod margin;
mod phrases;
pub mod puzzles;
pub mod reason;
pub mod review;
pub mod trial;
