//! All that a player's browser keeps: games under way and finished, Wins and Best, and backups.

pub mod archive;
pub mod backup;
pub mod finished;
pub mod format;
pub mod ladder;
pub mod ongoing;
pub mod progress;
pub mod restore;
mod saved_game;
mod saved_settings;
pub mod statistics;
pub mod tally;
