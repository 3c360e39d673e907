//! What a tab knows of the relay: what it holds, what is due to it, and how to say how things stand.
//!
//! A message is a turn link, sealed. It holds the whole game, so only the latest one matters.

mod mailbox;
mod post_office;
pub mod standing;
pub mod wire;

pub use post_office::{Letter, PostOffice};
