//! What a search keeps in memory, and how positions are numbered for that.

pub(super) mod endgames;
pub(super) mod floors;
pub(super) mod memory;
pub(super) mod rank;
mod retrograde;
pub mod size;
pub(super) mod transposition;
