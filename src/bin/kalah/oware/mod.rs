//! The subcommands that work differently in Oware.

pub mod bench;
pub mod network;
pub mod puzzles;
pub mod solve;
