//! What the engine's findings mean to a player, as values. [`crate::words::coach`] words them.
//!
//! Only [`search`] uses the engine. The rest needs the rules alone, so the page can call it.

pub mod analysis;
pub mod hint;
pub mod lessons;
pub mod puzzle;
pub mod reason;
pub mod report;
pub mod review;
pub mod search;
pub mod setback;
pub mod trial;
pub mod turn;
pub mod value;
pub mod verdict;
