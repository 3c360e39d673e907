//! A live game, which is a remote game whose turns are sent through the relay.

mod invite;
mod other_version;
mod page;
mod result;
mod status;

pub use page::LiveGame;
