//! The tables that the searches use, and the indexing of positions in them.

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
