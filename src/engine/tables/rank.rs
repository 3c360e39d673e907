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

/// How many rows hold fewer than `seeds` seeds.
pub(crate) fn rows_below(seeds: usize) -> usize {
    ROWS_BELOW[5][seeds] as usize
}

#[inline(always)]
pub(crate) fn row_rank(row: u64) -> u32 {
    let sums = row.wrapping_mul(RUNNING_SUMS);
    (0..6).map(|pit| ROWS_BELOW[pit][(sums >> (8 * pit)) as usize & 127]).sum()
}

/// Every row of at most `seeds` seeds, in the order of its rank.
pub(crate) fn all_rows(seeds: usize) -> Vec<u64> {
    fn extend(rows: &mut [u64], row: u64, pit: u32, left: u64) {
        if pit == 6 {
            rows[row_rank(row) as usize] = row;
            return;
        }
        for count in 0..=left {
            extend(rows, row | count << (8 * pit), pit + 1, left - count);
        }
    }
    let mut rows = vec![0; rows_below(seeds + 1)];
    extend(&mut rows, 0, 0, seeds as u64);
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
