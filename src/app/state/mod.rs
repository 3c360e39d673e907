//! The services that pages and components share, and the signals that they subscribe to.
//!
//! `shell.rs` provides each service as a context, and a component gets it with `Service::get()`.

mod accuracy_grader;
pub mod address;
mod board_view;
pub mod chunk_contents;
pub mod chunks;
mod computer;
mod focus_keeper;
mod game_starter;
mod hint_request;
mod overlays;
mod playback;
mod puzzle_cache;
mod reactions;
mod record;
mod relay_client;
mod relay_stream;
mod router;
pub mod shortcuts;
mod worker_client;
mod worker_query;

pub use accuracy_grader::AccuracyGrader;
pub use board_view::BoardView;
pub use computer::play_computer_moves;
pub use focus_keeper::FocusKeeper;
pub use game_starter::GameStarter;
pub use hint_request::HintRequest;
pub use overlays::{Confirmation, ConfirmationChoice, Overlays};
pub use playback::Playback;
pub use puzzle_cache::PuzzleCache;
#[cfg(test)]
pub use record::BrowserStorage;
pub use record::{GameController, History, LoadError, OpenedGame, Record};
pub use relay_client::RelayClient;
pub use router::{RemoteScreen, Router, Screen, Visit, follow_pasted_link};
pub use worker_client::Workers;
pub use worker_query::{QueryControl, WorkerQuery};
