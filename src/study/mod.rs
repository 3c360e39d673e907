//! The state of each study page, with its reducer, as [`crate::game::session`] is for play.

pub mod daily;
pub mod exercise;
pub mod lesson;
pub mod practice;
pub mod replay;
pub mod solver;
pub mod variation;
