//! The endgame table: the exact share of every position with few seeds in play.

use super::{
    grid::{index_of, start_of},
    memory::{LargeArray, prefetch},
    retrograde,
};
use crate::{engine::pits::Pits, rules::Variant};

/// A table of exact shares, with one byte per position, in the order of [`index_of`].
pub(crate) struct Endgames {
    seeds: i32,
    shares: LargeArray<u8>,
}

impl Endgames {
    /// Returns the peak memory use while the table is built.
    pub(crate) fn bytes(seeds: u8) -> u64 {
        start_of(0, usize::from(seeds) + 1) + retrograde::working_bytes(seeds.into())
    }

    /// Solves every position with at most `seeds` seeds in play.
    pub(crate) fn build(seeds: u8, variant: Variant, threads: usize) -> Self {
        let mut shares = LargeArray::zeroed(start_of(0, usize::from(seeds) + 1) as usize);
        retrograde::fill(&mut shares, seeds.into(), variant, threads);
        Self { seeds: seeds.into(), shares }
    }

    /// Returns the most seeds in play that the table covers.
    pub(crate) fn seeds(&self) -> i32 {
        self.seeds
    }

    /// Returns the mover's share. The table must cover the position.
    #[inline(always)]
    pub(crate) fn share(&self, pits: Pits) -> i32 {
        self.share_at(index_of(pits))
    }

    #[inline(always)]
    pub(crate) fn share_at(&self, index: usize) -> i32 {
        self.shares[index].into()
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, index: usize) {
        prefetch(&self.shares[index]);
    }
}
