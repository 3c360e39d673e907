//! A live game, which is a remote game whose turns are sent through the relay.

mod invite;
mod name;
mod page;
mod reactions;
mod result;
mod seat;
mod status;

pub use page::LiveGame;
