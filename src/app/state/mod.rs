//! The signals that the components subscribe to.

mod app;
pub mod computer;
mod playback;
mod table;

pub use app::{App, Dialog, Question};
pub use playback::Playback;
pub use table::Table;
