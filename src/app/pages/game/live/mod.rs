//! A game by link whose turns travel through the relay.

mod invite;
mod other_version;
mod page;
mod result;
mod standing;

pub use page::LiveGame;
