//! The signals that the components subscribe to.

mod app;
pub mod computer;
mod enquiry;
mod history;
mod playback;
mod table;

pub use app::{App, Dialog, Question};
pub use enquiry::Enquiry;
pub use playback::Playback;
pub use table::Table;
