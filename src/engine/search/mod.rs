//! The exact search, which proves, and the estimator, which guesses.

pub mod estimator;
pub(super) mod exact;
pub mod guide;
pub mod network;
pub(crate) mod nodes;
mod opening;
mod ordering;
pub mod prover;
pub mod root;
pub mod solver;
pub(super) mod team;
pub mod turns;
mod weights;
