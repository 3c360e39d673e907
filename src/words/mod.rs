//! Chooses the message for each value that the rest of the core returns. The messages themselves
//! are in `languages`, a Fluent file each, and [`crate::say`] gives one in the page's language.

pub mod backup;
pub mod challenge;
pub mod coach;
#[cfg(feature = "english")]
pub mod fluent;
pub mod labels;
pub mod links;
pub mod live;
mod notation;
mod numbers;
pub mod opponents;
pub mod play;
mod players;
pub mod record;
pub mod rules;
pub mod study;
pub mod translator;
pub mod variable;

pub use numbers::{games, moves, number, paragraph, seeds, signed};
pub use players::{Players, Who};
