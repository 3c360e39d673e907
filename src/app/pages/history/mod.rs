//! The history page: the player's progress, every game, and backups.

mod backup;
mod earned;
mod games;
mod page;
mod progress;

pub use page::HistoryPage;
