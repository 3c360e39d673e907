//! Every word that a player reads. The rest of the core returns values, and only this module turns
//! them into whole sentences, so a translation changes nothing outside it.

mod cast;
pub mod coach;
mod numbers;

pub use cast::{Cast, Who};
pub use numbers::{games, moves, pits_in_order, seeds, signed};
