//! The exact share of every position with few seeds.

use super::{
    grid::{index_of, start_of},
    memory::{Block, prefetch},
    retrograde,
};
use crate::{engine::pits::Pits, rules::Variant};

/// One byte a position, in the order of [`index_of`].
pub(crate) struct Endgames {
    seeds: i32,
    shares: Block<u8>,
}

impl Endgames {
    /// The memory that the table takes while it is built.
    pub(crate) fn bytes(seeds: u8) -> u64 {
        start_of(0, usize::from(seeds) + 1) + retrograde::working_bytes(seeds.into())
    }

    /// Solves every position with at most `seeds` seeds in play.
    pub(crate) fn build(seeds: u8, variant: Variant, threads: usize) -> Self {
        let mut shares = Block::zeroed(start_of(0, usize::from(seeds) + 1) as usize);
        retrograde::fill(&mut shares, seeds.into(), variant, threads);
        Self { seeds: seeds.into(), shares }
    }

    /// The most seeds in play that the table covers.
    pub(crate) fn seeds(&self) -> i32 {
        self.seeds
    }

    /// The mover's share in a position that the table covers.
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
