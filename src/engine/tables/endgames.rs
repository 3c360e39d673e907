//! The exact share of every position with few seeds.

use super::{
    memory::{Block, prefetch},
    rank::{Key, all_rows, rows_below},
    retrograde::EndgameBuilder,
};
use crate::{engine::pits::row_total, rules::Variant};

/// One byte a position. Each row of the mover's has a run of bytes, one for each row that the
/// opponent can hold beside it, in the order of their ranks.
pub(crate) struct Endgames {
    seeds: i32,
    /// Where each run starts, by the rank of the mover's row.
    runs: Vec<u32>,
    shares: Block<u8>,
}

impl Endgames {
    /// The table's index is 32 bits wide, and this many seeds nearly fill it.
    pub(crate) const MAX_SEEDS: u8 = 27;

    /// The memory that the table takes while it is built.
    pub(crate) fn bytes(seeds: u8) -> u64 {
        let most = usize::from(seeds);
        let holding = |seeds: usize| (rows_below(seeds + 1) - rows_below(seeds)) as u64;
        let for_each_row = |own: usize| rows_below(most - own + 1) + size_of::<(u64, u32)>();
        (0..=most).map(|own| holding(own) * for_each_row(own) as u64).sum()
    }

    /// Solves every position with at most `seeds` seeds in play.
    pub(crate) fn build(seeds: u8, variant: Variant, threads: usize) -> Self {
        let most = usize::from(seeds);
        let rows = all_rows(most);
        let mut size = 0;
        let runs = rows.iter().map(|&row| {
            let start = size;
            size += rows_below(most - row_total(row) as usize + 1);
            u32::try_from(start).expect("the table is under 4 GB")
        });
        let runs: Vec<u32> = runs.collect();
        let mut shares = Block::zeroed(size);
        EndgameBuilder { variant, rows: &rows, runs: &runs, shares: shares.shared() }
            .fill(most, threads);
        Self { seeds: seeds.into(), runs, shares }
    }

    /// The most seeds in play that the table covers.
    pub(crate) fn seeds(&self) -> i32 {
        self.seeds
    }

    /// The mover's share in a position that the table covers.
    #[inline(always)]
    pub(crate) fn share(&self, key: Key) -> i32 {
        self.shares[self.index(key)].into()
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: Key) {
        prefetch(&self.shares[self.index(key)]);
    }

    #[inline(always)]
    fn index(&self, key: Key) -> usize {
        (self.runs[key.own as usize] + key.other) as usize
    }
}
