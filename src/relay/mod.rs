//! The client side of the relay that carries live games: which messages to send, what to do with
//! those that arrive, and what status to show. The page does the networking and the encryption.
//!
//! A message is an encrypted turn link. It contains the whole game, so only the latest one matters.
//! `docs/live.md` describes the protocol.

pub mod messenger;
pub mod ntfy;
pub mod reaction;
pub mod status;
