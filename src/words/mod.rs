//! Every word that a player reads. The rest of the core returns values, and only this module turns
//! them into whole sentences, so a translation changes nothing outside it.

pub mod backup;
pub mod calendar;
mod cast;
pub mod coach;
pub mod labels;
pub mod links;
mod numbers;
pub mod opponents;
pub mod play;
pub mod record;
pub mod rules;
pub mod study;

pub use cast::{Cast, Who};
pub use numbers::{games, moves, pits_in_order, seeds, signed};
