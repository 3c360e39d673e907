//! Search, tables, the book and the five opponents. `docs/engine.md` tells how they fit.

pub mod classic;
pub mod endgames;
mod memory;
pub mod pits;
mod rank;
pub mod samples;
pub mod solver;
mod table;
