//! What the engine's findings mean to a player, as values. [`crate::words::coach`] words them.
//!
//! Only [`search`] uses the engine. The rest needs the rules alone, so the page can call it.

pub mod accuracy;
pub mod analysis;
mod contrast;
pub mod hint;
pub mod idea;
pub mod lessons;
pub mod picture;
pub mod puzzle;
pub mod reason;
pub mod remark;
pub mod report;
pub mod review;
pub mod search;
pub mod story;
pub mod trial;
pub mod turn;
pub mod value;
pub mod verdict;
