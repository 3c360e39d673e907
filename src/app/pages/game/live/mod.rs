//! A game by link whose turns travel through the relay.

mod invite;
mod other_version;
mod page;
mod result;
mod status;

pub use page::LiveGame;
