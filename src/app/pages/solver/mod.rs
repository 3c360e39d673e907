//! The Solver, which recommends each turn of a game that is being played in another app.

mod entry;
mod page;
mod steps;

pub use page::SolverPage;
