//! The signals that the components subscribe to.

mod app;
mod attempt;
mod computer;
mod engine;
mod enquiry;
mod focus;
mod grader;
mod history;
mod playback;
mod table;
mod talk;

pub use app::App;
pub use attempt::Attempt;
pub use computer::play_the_computer;
pub use engine::{Engine, Urgency};
pub use enquiry::{Enquiry, Status};
pub use grader::Grader;
pub use history::{History, follow_history};
#[cfg(test)]
pub use playback::Pace;
pub use playback::Playback;
pub use table::{Table, play_on, start_again, start_chosen, start_game};
pub use talk::Question;
