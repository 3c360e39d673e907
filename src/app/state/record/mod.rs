//! The [`Record`] service, which is the only code in the page that reads or writes storage.

mod backups;
mod games;
mod history;
mod messages;
mod service;
mod storage;

pub use backups::LoadError;
pub use games::{GameController, OpenedGame};
pub use history::History;
pub use service::Record;
#[cfg(test)]
pub use storage::BrowserStorage;
