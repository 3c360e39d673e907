//! The unit in which the search counts.
//!
//! A *score* is the mover's net gain from here on: the seeds that it will store, less those that
//! the opponent will. Adding the mover's lead gives the final margin.

use crate::engine::pits::{Pits, Step, row_total};

/// Scores are fixed-point numbers, in which this value is one seed.
pub const SEED: i32 = 256;
/// Greater than any score.
pub const UNBOUNDED: i32 = 100 * SEED;

/// The net gain of a move itself, in whole seeds, where `seeds` were in play before it. If the move
/// ends the game, the opponent keeps what is left.
#[inline(always)]
pub fn net_gain(step: &Step, seeds: i32) -> i32 {
    2 * step.gain + step.seeds - seeds
}

/// The mover's net gain in whole seeds if the game ends here, with each side keeping its own row.
#[inline(always)]
pub fn row_lead(pits: Pits) -> i32 {
    row_total(pits.own) - row_total(pits.other)
}
