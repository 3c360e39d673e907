//! The Solver: the best turn for a game in another app, turn after turn.

mod entry;
mod page;
mod steps;

pub use page::SolverPage;
