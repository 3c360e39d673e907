//! The board as the search sees it: twelve pits from the mover's side, and no stores.
//!
//! Seeds that are already stored cannot change the best play, so the search computes only the
//! mover's *share*: how many of the seeds still in play end up in the mover's store.

use std::num::NonZeroU64;

use crate::rules::{Pit, Position, Side, Variant};

/// The two rows of pits, each packed into an integer.
///
/// A row has one byte per pit, with pit 1 lowest, so that sowing takes one addition per row.
///
/// ```text
/// byte    7  6  5  4  3  2  1  0
/// pit     -  -  6  5  4  3  2  1
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pits {
    pub own: u64,
    pub other: u64,
}

/// The result of a move. A move that ends the game leaves no seeds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step {
    /// The new position, from the side of the player who moves next.
    pub pits: Pits,
    /// The seeds still in play.
    pub seeds: i32,
    /// The seeds that the mover stored, the final sweep included.
    pub gain: i32,
    /// Whether the same player moves next.
    pub again: bool,
}

impl Step {
    /// A null move, which lets a position be passed to functions that test a move.
    pub fn null_move(pits: Pits) -> Self {
        Self { pits, seeds: pits.seeds(), gain: 0, again: true }
    }

    /// Returns the mover's share, given the share of the player who moves next.
    pub(crate) fn share(&self, next: i32) -> i32 {
        self.gain + if self.again { next } else { self.seeds - next }
    }

    /// Converts the mover's `target` to the target that the next position must be tested for.
    #[inline(always)]
    pub(crate) fn next_target(&self, target: i32) -> i32 {
        let needed = target - self.gain;
        if self.again { needed } else { self.seeds - needed + 1 }
    }
}

/// Multiplying a row by this puts the sum of pits 1 to `i + 1` in byte `i`.
pub(crate) const RUNNING_SUMS: u64 = 0x0101_0101_0101;

pub(crate) fn row_total(row: u64) -> i32 {
    i32::from((row.wrapping_mul(RUNNING_SUMS) >> 40) as u8)
}

/// Returns a row with one seed in each of the first `count` pits.
pub(crate) fn first_pits(count: usize) -> u64 {
    ((1 << (8 * count)) - 1) / 0xff
}

/// Returns the row with one pit emptied.
pub(crate) fn without(row: u64, pit: usize) -> u64 {
    row & !(0xff << (8 * pit))
}

/// Counts a row's non-empty pits.
#[inline(always)]
pub(crate) fn filled_count(row: u64) -> i32 {
    row_total(non_empty_flags(row) >> 7)
}

/// Sets the top bit of each non-empty pit's byte. Adding 127 to a count below 128 carries into that
/// bit exactly when the count is not zero.
#[inline(always)]
fn non_empty_flags(row: u64) -> u64 {
    (row + 0x7f * RUNNING_SUMS) & (0x80 * RUNNING_SUMS)
}

/// Counts the pits that would give a free turn without going round the board.
#[inline(always)]
pub(crate) fn free_turn_count(row: u64) -> i32 {
    6 - filled_count(row ^ 0x0102_0304_0506)
}

/// The precomputed effect of sowing from one hole: what it adds to each row and to the store.
#[derive(Clone, Copy)]
pub(crate) struct SowingDelta {
    /// Adding this with wrapping arithmetic also empties the pit that is sown from.
    pub own: u64,
    pub other: u64,
    pub stored: u8,
    /// Where the last seed falls: 0 to 5 in the mover's row, 6 the store, 7 to 12 the other row.
    pub last: u8,
}

/// The mover's store, in the numbering of [`SowingDelta::last`].
pub(crate) const STORE: u8 = 6;

/// Indexed by the number of seeds sown, then by the mover's pit that held them.
static PIT_DELTAS: [[SowingDelta; 6]; 128] = sowing_deltas();
/// Like [`PIT_DELTAS`], but for all 13 holes, because avalanche also sows from the other row.
static HOLE_DELTAS: [[SowingDelta; 13]; 128] = sowing_deltas();

const fn sowing_deltas<const HOLES: usize>() -> [[SowingDelta; HOLES]; 128] {
    let mut table = [[SowingDelta { own: 0, other: 0, stored: 0, last: 0 }; HOLES]; 128];
    let mut entry = 0;
    while entry < 128 * HOLES {
        let count = entry / HOLES;
        let from = entry % HOLES;
        let delta = &mut table[count][from];
        delta.add(from, (count as u64).wrapping_neg());
        let mut seed = 1;
        while seed <= count {
            let hole = (from + seed) % 13;
            delta.add(hole, 1);
            delta.last = hole as u8;
            seed += 1;
        }
        entry += 1;
    }
    table
}

impl SowingDelta {
    const fn add(&mut self, hole: usize, seeds: u64) {
        match hole {
            0..6 => self.own = self.own.wrapping_add(seeds << (8 * hole)),
            6 => self.stored = self.stored.wrapping_add(seeds as u8),
            _ => self.other = self.other.wrapping_add(seeds << (8 * (hole - 7))),
        }
    }

    #[inline(always)]
    pub(crate) fn of(row: u64, pit: usize) -> &'static Self {
        &PIT_DELTAS[(row >> (8 * pit)) as usize & 127][pit]
    }
}

/// Returns the indices of a row's non-empty pits, nearest the store first.
#[inline(always)]
pub(crate) fn filled(row: u64) -> impl Iterator<Item = usize> {
    // The bytes are swapped because counting trailing zeros is faster than counting leading ones.
    let mut flags = non_empty_flags(row).swap_bytes();
    std::iter::from_fn(move || {
        let bit = NonZeroU64::new(flags)?.trailing_zeros();
        flags &= flags - 1;
        Some(7 - bit as usize / 8)
    })
}

impl Pits {
    pub fn of(position: &Position) -> Self {
        let pack = |row: [u8; 6]| row.iter().rev().fold(0, |all, &pit| all << 8 | u64::from(pit));
        let mover = position.mover();
        Self { own: pack(position.row(mover)), other: pack(position.row(!mover)) }
    }

    /// Converts to a position with empty stores and South to move.
    pub fn position(self) -> Position {
        let rows = [self.own, self.other].map(u64::to_le_bytes);
        let holes = std::array::from_fn(|hole| rows[hole / 7][hole % 7]);
        Position::new(holes, Side::South).expect("the pits came from a position")
    }

    pub fn seeds(self) -> i32 {
        row_total(self.own + self.other)
    }

    /// Returns every legal move, nearest the store first.
    pub(crate) fn steps(self, variant: Variant) -> impl Iterator<Item = (Pit, Step)> {
        filled(self.own).map(move |pit| (Pit::ALL[pit], self.sow(pit, self.seeds(), variant)))
    }

    /// Plays the non-empty pit with this index. `seeds` must be [`Pits::seeds`].
    #[inline(always)]
    pub fn sow(self, pit: usize, seeds: i32, variant: Variant) -> Step {
        let (can_capture, captures_empty_pit) = match variant {
            Variant::Standard => (true, false),
            Variant::EmptyCapture => (true, true),
            Variant::NoCapture => (false, false),
            Variant::Avalanche => return self.sow_avalanche(pit, seeds),
            Variant::Oware => super::not_for_oware(),
        };
        let delta = SowingDelta::of(self.own, pit);
        let mut own = self.own.wrapping_add(delta.own);
        let mut other = self.other + delta.other;
        let mut gain = i32::from(delta.stored);

        // A last seed outside the mover's row reads byte 6, which is zero, so it never captures.
        let landing = 8 * u32::from(delta.last.min(STORE));
        if (own >> landing) as u8 == 1 && can_capture {
            let across = (other >> (40 - landing)) & 0xff;
            if across > 0 || captures_empty_pit {
                own -= 1 << landing;
                other -= across << (40 - landing);
                gain += across as i32 + 1;
            }
        }
        Self { own, other }.end_move(seeds, gain, delta.last == STORE)
    }

    /// Sows on from the last seed's pit, until a seed lands in an empty pit or in the store.
    #[inline(always)]
    fn sow_avalanche(mut self, pit: usize, seeds: i32) -> Step {
        let mut delta = SowingDelta::of(self.own, pit);
        let mut gain = 0;
        loop {
            self.own = self.own.wrapping_add(delta.own);
            self.other = self.other.wrapping_add(delta.other);
            gain += i32::from(delta.stored);
            // With the rows seven bytes apart, a hole's number is also the index of its byte.
            let holes = u128::from(self.other) << 56 | u128::from(self.own);
            let count = (holes >> (8 * delta.last)) as usize & 127;
            if count <= 1 {
                return self.end_move(seeds, gain, delta.last == STORE);
            }
            delta = &HOLE_DELTAS[count][usize::from(delta.last)];
        }
    }

    /// Passes the turn or ends the game, after `gain` of the `seeds` in play have been stored.
    #[inline(always)]
    fn end_move(self, seeds: i32, gain: i32, again: bool) -> Step {
        let Self { own, other } = self;
        if own == 0 || other == 0 {
            return Step { gain: gain + row_total(own), ..Step::default() };
        }
        let pits = if again { self } else { Self { own: other, other: own } };
        Step { pits, seeds: seeds - gain, gain, again }
    }
}
