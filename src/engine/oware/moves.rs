//! Oware's moves on the packed board that the searches use.
//!
//! Stores are left out, as in Kalah's searches, so a game goes on here after a store has reached 25.
//! That changes the final score but never the winner.

use crate::{
    engine::pits::{Pits, RUNNING_SUMS, Step, filled, row_total},
    rules::Pit,
};

/// The precomputed effect of sowing from one pit.
#[derive(Clone, Copy)]
struct SowingDelta {
    /// Adding this with wrapping arithmetic also empties the pit that is sown from.
    own: u64,
    other: u64,
    /// The bytes of the other row up to the pit where the last seed falls, or none if it falls in
    /// the mover's row.
    reach: u64,
}

/// Indexed by the number of seeds sown, then by the mover's pit that held them.
static DELTAS: [[SowingDelta; 6]; 128] = {
    let mut table = [[SowingDelta { own: 0, other: 0, reach: 0 }; 6]; 128];
    let mut entry = 0;
    while entry < 128 * 6 {
        let (count, from) = (entry / 6, entry % 6);
        let delta = &mut table[count][from];
        delta.own = (count as u64).wrapping_neg() << (8 * from);
        let mut seed = 0;
        while seed < count {
            let pit = (from + 1 + seed % 11) % 12;
            if pit < 6 {
                delta.own = delta.own.wrapping_add(1 << (8 * pit));
                delta.reach = 0;
            } else {
                delta.other += 1 << (8 * (pit - 6));
                delta.reach = (1 << (8 * (pit - 5))) - 1;
            }
            seed += 1;
        }
        entry += 1;
    }
    table
};

const TOP_BITS: u64 = 0x80 * RUNNING_SUMS;

/// Keeps only the pits of a row that have enough seeds to reach the other row.
#[inline(always)]
fn feeding_pits(row: u64) -> u64 {
    // Pit 1 needs six seeds and pit 6 needs one. With those, this sum carries into the top bit.
    ((row + (TOP_BITS - 0x0102_0304_0506)) & TOP_BITS) >> 7
}

/// Returns the indices of the pits that may be played, nearest the other row first.
#[inline(always)]
pub fn playable(pits: Pits) -> impl Iterator<Item = usize> {
    filled(if pits.other == 0 { feeding_pits(pits.own) } else { pits.own })
}

/// Returns every legal move, nearest the other row first.
pub fn steps(pits: Pits) -> impl Iterator<Item = (Pit, Step)> {
    playable(pits).map(move |pit| (Pit::ALL[pit], sow(pits, pit, pits.seeds())))
}

/// Whether the position with this key, which follows `earlier`, has come before with the same side
/// to move. The sides take turns, so that is every second position, counting back.
#[inline(always)]
pub(super) fn repeats(key: u64, earlier: &[u64]) -> bool {
    earlier.iter().rev().skip(1).step_by(2).any(|&it| it == key)
}

/// Plays the pit with this index. `seeds` must be [`Pits::seeds`].
#[inline(always)]
pub fn sow(pits: Pits, pit: usize, seeds: i32) -> Step {
    let delta = &DELTAS[(pits.own >> (8 * pit)) as usize & 127][pit];
    let own = pits.own.wrapping_add(delta.own);
    let sown = pits.other + delta.other;

    // The chain runs back from the last seed, and stops at a pit that holds neither 2 nor 3.
    let differs = (sown & !RUNNING_SUMS) ^ (2 * RUNNING_SUMS);
    let stops = (differs + 0x7f * RUNNING_SUMS) & TOP_BITS & delta.reach;
    let kept_bytes = u64::MAX.checked_shr(stops.leading_zeros()).unwrap_or(0);
    let chain = sown & delta.reach & !kept_bytes;
    let is_grand_slam = chain == sown;
    let captured = if is_grand_slam { 0 } else { chain };

    let (other, gain) = (sown - captured, row_total(captured));
    // If the mover cannot be fed, the game ends and the opponent keeps the rest.
    if own == 0 && feeding_pits(other) == 0 {
        return Step { gain, ..Step::default() };
    }
    Step { pits: Pits { own: other, other: own }, seeds: seeds - gain, gain, again: false }
}
