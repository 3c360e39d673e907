//! Live games: remote games whose turn links travel through a relay instead of being sent by hand.

pub mod channel;
pub(super) mod merge;
pub(super) mod rematch;
pub mod series;
mod status;
