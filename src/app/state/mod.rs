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
pub use playback::{Pace, Playback};
pub use table::{
    Table, climb_to, play_on, set_up_the_board, start_again, start_chosen, start_game,
};
pub use talk::{Answer, Question};
