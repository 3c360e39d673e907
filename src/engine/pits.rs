//! The board as the search sees it: twelve pits from the mover's side, and no stores.
//!
//! What is already stored cannot change the best play, so the search asks only for the mover's
//! *share*: how many of the seeds still in play end in the mover's store.

use std::num::NonZeroU64;

use crate::rules::{Pit, Position, Side, Variant};

/// Each row is one byte a pit, pit 1 lowest, so that sowing is one addition a row.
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

/// A move, from the side of whoever moves next. A finished game has no seeds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Step {
    pub pits: Pits,
    /// The seeds still in play.
    pub seeds: i32,
    /// The seeds that the mover stored, the final sweep included.
    pub gain: i32,
    /// Whether the same player moves next.
    pub again: bool,
}

impl Step {
    /// No move at all, so that a position can be tested as a move is.
    pub fn staying_at(pits: Pits) -> Self {
        Self { pits, seeds: pits.seeds(), gain: 0, again: true }
    }

    /// The mover's share, given the share of whoever moves next.
    pub(crate) fn share(&self, next: i32) -> i32 {
        self.gain + if self.again { next } else { self.seeds - next }
    }

    /// The share to test whoever moves next for, to learn whether the mover gets `target`.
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

/// A row with one seed in each of the first `count` pits.
pub(crate) fn first_pits(count: usize) -> u64 {
    ((1 << (8 * count)) - 1) / 0xff
}

/// The row with one pit emptied.
pub(crate) fn without(row: u64, pit: usize) -> u64 {
    row & !(0xff << (8 * pit))
}

/// How many of a row's pits are not empty.
#[inline(always)]
pub(crate) fn filled_count(row: u64) -> i32 {
    row_total(filled_tops(row) >> 7)
}

/// A count below 128 carries into its byte's top bit exactly when it is not zero.
#[inline(always)]
fn filled_tops(row: u64) -> u64 {
    (row + 0x7f * RUNNING_SUMS) & (0x80 * RUNNING_SUMS)
}

/// How many of a row's pits would give a free turn, without a lap.
#[inline(always)]
pub(crate) fn free_turn_count(row: u64) -> i32 {
    6 - filled_count(row ^ 0x0102_0304_0506)
}

/// What sowing a number of seeds from a pit adds to each row and to the store.
#[derive(Clone, Copy)]
pub(crate) struct Sowing {
    /// Also takes the lifted seeds away, by wrapping round.
    pub own: u64,
    pub other: u64,
    pub stored: u8,
    /// Where the last seed falls: 0 to 5 in the mover's row, 6 the store, 7 to 12 the other row.
    pub last: u8,
}

/// The mover's store, in the numbering of [`Sowing::last`].
pub(crate) const STORE: u8 = 6;

/// By the seeds lifted, and the mover's pit that held them.
static SOWINGS: [[Sowing; 6]; 128] = sowings();
/// The same from every hole, which only a relay needs.
static RELAYS: [[Sowing; 13]; 128] = sowings();

const fn sowings<const HOLES: usize>() -> [[Sowing; HOLES]; 128] {
    let mut table = [[Sowing { own: 0, other: 0, stored: 0, last: 0 }; HOLES]; 128];
    let mut entry = 0;
    while entry < 128 * HOLES {
        let count = entry / HOLES;
        let from = entry % HOLES;
        let sowing = &mut table[count][from];
        sowing.add(from, (count as u64).wrapping_neg());
        let mut seed = 1;
        while seed <= count {
            let hole = (from + seed) % 13;
            sowing.add(hole, 1);
            sowing.last = hole as u8;
            seed += 1;
        }
        entry += 1;
    }
    table
}

impl Sowing {
    const fn add(&mut self, hole: usize, seeds: u64) {
        match hole {
            0..6 => self.own = self.own.wrapping_add(seeds << (8 * hole)),
            6 => self.stored = self.stored.wrapping_add(seeds as u8),
            _ => self.other = self.other.wrapping_add(seeds << (8 * (hole - 7))),
        }
    }

    #[inline(always)]
    pub(crate) fn of(row: u64, pit: usize) -> &'static Self {
        &SOWINGS[(row >> (8 * pit)) as usize & 127][pit]
    }
}

/// The indices of a row's non-empty pits, nearest the store first.
#[inline(always)]
pub(crate) fn filled(row: u64) -> impl Iterator<Item = usize> {
    // Counting from the low end is the quicker instruction.
    let mut tops = filled_tops(row).swap_bytes();
    std::iter::from_fn(move || {
        let bit = NonZeroU64::new(tops)?.trailing_zeros();
        tops &= tops - 1;
        Some(7 - bit as usize / 8)
    })
}

impl Pits {
    pub fn of(position: &Position) -> Self {
        let pack = |row: [u8; 6]| row.iter().rev().fold(0, |all, &pit| all << 8 | u64::from(pit));
        let mover = position.mover();
        Self { own: pack(position.row(mover)), other: pack(position.row(!mover)) }
    }

    /// With empty stores, and South to move.
    pub fn position(self) -> Position {
        let rows = [self.own, self.other].map(u64::to_le_bytes);
        let holes = std::array::from_fn(|hole| rows[hole / 7][hole % 7]);
        Position::new(holes, Side::South).expect("the pits came from a position")
    }

    pub fn seeds(self) -> i32 {
        row_total(self.own + self.other)
    }

    /// Every legal move, nearest the store first.
    pub(crate) fn steps(self, variant: Variant) -> impl Iterator<Item = (Pit, Step)> {
        filled(self.own).map(move |pit| (Pit::ALL[pit], self.sow(pit, self.seeds(), variant)))
    }

    /// Plays the non-empty pit with this index. `seeds` must be [`Pits::seeds`].
    #[inline(always)]
    pub fn sow(self, pit: usize, seeds: i32, variant: Variant) -> Step {
        if variant == Variant::Avalanche {
            return self.relay(pit, seeds);
        }
        let sowing = Sowing::of(self.own, pit);
        let mut own = self.own.wrapping_add(sowing.own);
        let mut other = self.other + sowing.other;
        let mut gain = i32::from(sowing.stored);

        // Byte 6 of a row is zero, so a landing outside the mover's row is never alone.
        let landing = 8 * u32::from(sowing.last.min(STORE));
        if (own >> landing) as u8 == 1 && variant != Variant::NoCapture {
            let across = (other >> (40 - landing)) & 0xff;
            if across > 0 || variant == Variant::EmptyCapture {
                own -= 1 << landing;
                other -= across << (40 - landing);
                gain += across as i32 + 1;
            }
        }
        Self { own, other }.end_move(seeds, gain, sowing.last == STORE)
    }

    #[inline(always)]
    fn relay(mut self, pit: usize, seeds: i32) -> Step {
        let mut sowing = Sowing::of(self.own, pit);
        let mut gain = 0;
        loop {
            self.own = self.own.wrapping_add(sowing.own);
            self.other = self.other.wrapping_add(sowing.other);
            gain += i32::from(sowing.stored);
            // With the rows seven bytes apart, each hole's number is that of its byte.
            let holes = u128::from(self.other) << 56 | u128::from(self.own);
            let count = (holes >> (8 * sowing.last)) as usize & 127;
            if count <= 1 {
                return self.end_move(seeds, gain, sowing.last == STORE);
            }
            sowing = &RELAYS[count][usize::from(sowing.last)];
        }
    }

    /// Passes the turn or ends the game, once `gain` of the `seeds` are in the store.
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
