//! The sentences and labels of the page. The rest of the core returns values, which this module
//! turns into words. Only the errors of [`crate::rules`], which the command prints too, and the
//! start-up messages in `index.html` are written elsewhere.

pub mod backup;
pub mod calendar;
pub mod challenge;
pub mod coach;
pub mod labels;
pub mod links;
pub mod live;
mod numbers;
pub mod opponents;
pub mod play;
mod players;
pub mod record;
pub mod rules;
pub mod study;

pub use numbers::{games, moves, pits_in_order, seeds, signed};
pub use players::{Players, Who};
