//! What a search keeps in memory, and how positions are numbered for that.

pub(super) mod endgames;
pub(super) mod floors;
pub(crate) mod grid;
pub(super) mod memory;
pub(crate) mod proofs;
pub(super) mod rank;
mod retrograde;
mod row_moves;
pub mod size;
pub(super) mod transposition;
