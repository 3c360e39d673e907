//! The two searches: the exact search, which proves bounds, and the estimator, which approximates.

pub mod estimator;
pub(super) mod exact;
pub mod network;
pub(crate) mod nodes;
mod opening;
mod ordering;
pub mod ordering_network;
pub mod prover;
pub mod root;
pub mod solver;
pub(super) mod team;
pub mod turns;
mod weights;
