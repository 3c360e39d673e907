//! The [`Record`] service, which is the only Rust code in the page that reads or writes storage.
//!
//! `.clippy.toml` enforces that. The language and a cache of the theme are not part of the record:
//! `scripts/browser` stores them, because they are needed before the wasm has loaded.

mod backups;
mod batches;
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
