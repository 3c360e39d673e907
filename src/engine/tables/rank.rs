//! Numbers every arrangement of seeds, with no gaps and no collisions.
//!
//! A row's rank counts the rows before it, those with fewer seeds first (the combinatorial
//! number system, over its running sums). Two ranks make a position's exact key.

use crate::engine::pits::{Pits, RUNNING_SUMS};

/// `ROWS_BELOW[i][n]`: the ways to fill `i + 1` pits with fewer than `n` seeds.
static ROWS_BELOW: [[u32; 128]; 6] = {
    let mut table = [[0_u32; 128]; 6];
    let mut entry = 0;
    while entry < 6 * 128 {
        let pits = entry / 128;
        let seeds = entry % 128;
        if seeds > 0 {
            let exactly = if pits == 0 { 1 } else { table[pits - 1][seeds] };
            table[pits][seeds] = table[pits][seeds - 1].saturating_add(exactly);
        }
        entry += 1;
    }
    table
};

/// How many rows hold exactly `seeds` seeds.
#[inline(always)]
pub(crate) const fn rows_holding(seeds: usize) -> usize {
    ROWS_BELOW[4][seeds + 1] as usize
}

#[inline(always)]
fn rank_by(pits: usize, row: u64) -> u32 {
    let sums = row.wrapping_mul(RUNNING_SUMS);
    (0..pits).map(|pit| ROWS_BELOW[pit][(sums >> (8 * pit)) as usize & 127]).sum()
}

#[inline(always)]
pub(crate) fn row_rank(row: u64) -> u32 {
    rank_by(6, row)
}

/// A row's rank among those that hold as many seeds.
#[inline(always)]
pub(crate) fn row_place(row: u64) -> usize {
    rank_by(5, row) as usize
}

/// Every row that holds `seeds` seeds, in the order of its place.
pub(crate) fn rows_of(seeds: usize) -> Vec<u64> {
    fn extend(rows: &mut Vec<u64>, row: u64, pit: u32, left: u64) {
        if pit == 0 {
            return rows.push(row | left);
        }
        for count in (0..=left).rev() {
            extend(rows, row | count << (8 * pit), pit - 1, left - count);
        }
    }
    let mut rows = Vec::with_capacity(rows_holding(seeds));
    extend(&mut rows, 0, 5, seeds as u64);
    rows
}

/// The ranks of both rows. With 72 seeds a rank is below 2^28.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Key {
    pub own: u32,
    pub other: u32,
}

impl Key {
    #[inline(always)]
    pub(crate) fn of(pits: Pits) -> Self {
        Self { own: row_rank(pits.own), other: row_rank(pits.other) }
    }
}
