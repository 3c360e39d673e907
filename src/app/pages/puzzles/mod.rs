//! The daily puzzle, and the packs.

mod page;
mod solving;

pub use page::PuzzlesPage;
