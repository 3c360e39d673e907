//! Live games: remote games whose turn links travel through a relay instead of being sent by hand.
//! `docs/live.md` describes the protocol.

pub mod channel;
pub mod ending;
pub mod local;
pub(super) mod merge;
pub mod news;
pub mod rematch;
pub mod series;
mod status;
