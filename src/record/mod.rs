//! All that a player's browser keeps: games under way and finished, Wins and Best, and backups.
//!
//! The record is a set of facts, and two copies of it merge by union. [`format::Saved::merge`] is
//! that union, whether the other copy is in a backup, in another tab, or under a second key.

pub mod achievements;
pub mod archive;
pub mod backup;
pub mod deletion;
pub mod finished;
pub mod format;
pub mod grading;
pub mod habits;
pub mod ladder;
pub mod live;
pub mod next_step;
pub mod ongoing;
pub mod progress;
pub mod restore;
mod saved_game;
mod saved_settings;
pub mod statistics;
pub mod tally;
mod upgrade;

use archive::{Archive, KeyValueStore};

/// What is in the store, brought up to today's format.
pub fn open(store: Box<dyn KeyValueStore>) -> Archive {
    let mut archive = Archive::new(store);
    upgrade::upgrade(&mut archive);
    archive
}
