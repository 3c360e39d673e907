//! The signals that the components subscribe to.

mod accuracy_grader;
mod app;
mod computer;
mod focus_keeper;
mod game_controller;
mod new_game;
mod opened_link;
mod overlays;
mod playback;
mod recorded_games;
mod relay_client;
mod relay_stream;
mod worker_client;
mod worker_query;

pub use accuracy_grader::AccuracyGrader;
pub use app::App;
pub use computer::play_the_computer;
pub use game_controller::GameController;
pub use new_game::{
    play_on, set_up_the_board, start_again, start_chosen, start_game, start_own, step_to,
    take_challenge,
};
pub use opened_link::{GameFromLink, OpenedLink};
pub use overlays::{Confirmation, ConfirmationChoice};
pub use playback::Playback;
pub use recorded_games::{RecordedGames, follow_recorded_games};
pub use relay_client::RelayClient;
pub use worker_client::WorkerClient;
pub use worker_query::{QueryControl, WorkerQuery};
