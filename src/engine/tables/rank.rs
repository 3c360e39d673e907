//! A perfect hash of rows and positions.
//!
//! A row's *rank* is the number of rows that come before it, where rows with fewer seeds come
//! first. It is the combinatorial number system applied to the row's running sums. The ranks of its
//! two rows identify a position.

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

/// Returns how many rows hold exactly `seeds` seeds.
#[inline(always)]
pub(crate) const fn rows_holding(seeds: usize) -> usize {
    ROWS_BELOW[4][seeds + 1] as usize
}

#[inline(always)]
fn rank_by(pits: usize, row: u64) -> u32 {
    let sums = row.wrapping_mul(RUNNING_SUMS);
    (0..pits).map(|pit| ROWS_BELOW[pit][(sums >> (8 * pit)) as usize & 127]).sum()
}

/// Returns a row's *place*: its rank among the rows with the same number of seeds.
#[inline(always)]
pub(crate) fn row_place(row: u64) -> usize {
    rank_by(5, row) as usize
}

/// Returns every row that holds `seeds` seeds, ordered by [`row_place`].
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

/// Returns a unique key for the position, below 2^56.
#[inline(always)]
pub(crate) fn key_of(Pits { own, other }: Pits) -> u64 {
    if (own | other) & (0xf0 * RUNNING_SUMS) == 0 {
        // Fast path: every pit fits in four bits, as it nearly always does. No rank is large enough
        // to give this top byte, so the two kinds of key cannot collide.
        return 0xff << 48 | own << 4 | other;
    }
    u64::from(rank_by(6, own)) << 28 | u64::from(rank_by(6, other))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Position;

    #[test]
    fn the_highest_ranked_key_is_below_every_packed_one() {
        let ranked = key_of(Pits { own: Position::MAX_SEEDS.into(), other: 0 });
        assert!(ranked < key_of(Pits::default()));
    }
}
