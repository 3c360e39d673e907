//! The exact search, which proves, and the estimator, which guesses.

pub mod estimator;
mod exact;
pub mod network;
pub(crate) mod nodes;
mod ordering;
pub mod prover;
pub mod root;
pub(crate) mod solver;
pub(super) mod team;
pub mod turns;
