//! Where the exact search keeps what it has proven.
//!
//! Nine in ten nodes are within a few seeds of the endgames, and are seldom wanted for long. In a
//! table of gigabytes each would wait for the system's page tables too, so they get a small one.

use super::transposition::{Entries, Slot, TranspositionTable};
use crate::engine::{
    data::bounds::Bounds,
    pits::{Pits, Step},
};

/// Memory beyond this goes to the positions far from the endgames.
const NEAR_MEGABYTES: usize = 256;
/// A position with at most this many seeds more than the endgames is near them.
const NEAR_SEEDS: i32 = 10;

/// The least that each side is proven to get. All zeroes mean that nothing is known.
#[derive(Clone, Copy)]
pub(crate) struct Known {
    pub at_least: i32,
    pub conceded: i32,
}

impl Known {
    fn unpack(value: u32) -> Self {
        Self { at_least: value as i32 & 127, conceded: (value >> 7) as i32 }
    }

    fn pack(self) -> u32 {
        (self.at_least | self.conceded << 7) as u32
    }

    pub(crate) fn bounds(self, pits: Pits) -> Bounds {
        Bounds { pits, least: self.at_least, most: pits.seeds() - self.conceded }
    }

    /// The least and the most that is had by making the `step` that leads here.
    #[inline(always)]
    pub(crate) fn after(self, step: &Step) -> (i32, i32) {
        let Self { at_least, conceded } = self;
        let (won, lost) = if step.again { (at_least, conceded) } else { (conceded, at_least) };
        (step.gain + won, step.gain + step.seeds - lost)
    }
}

pub(crate) struct ProofTables {
    near: TranspositionTable,
    far: Option<TranspositionTable>,
}

impl ProofTables {
    pub(crate) fn with_megabytes(megabytes: usize) -> Self {
        let far = if megabytes >= 2 * NEAR_MEGABYTES { megabytes - NEAR_MEGABYTES } else { 0 };
        Self {
            near: TranspositionTable::with_megabytes(megabytes - far),
            far: (far > 0).then(|| TranspositionTable::with_megabytes(far)),
        }
    }

    pub(crate) fn clear(&mut self) {
        self.near.clear();
        self.far.iter_mut().for_each(TranspositionTable::clear);
    }

    pub(crate) fn above(&mut self, endgame_seeds: i32) -> Proofs<'_> {
        let near = self.near.entries();
        let far = self.far.as_mut().map_or(near, TranspositionTable::entries);
        Proofs { tables: [near, far], near_seeds: endgame_seeds + NEAR_SEEDS }
    }
}

/// The tables in use, by any number of threads.
#[derive(Clone, Copy)]
pub(crate) struct Proofs<'a> {
    tables: [Entries<'a>; 2],
    near_seeds: i32,
}

impl<'a> Proofs<'a> {
    /// The table of the positions with this many seeds in play.
    #[inline(always)]
    fn of(&self, seeds: i32) -> Entries<'a> {
        self.tables[usize::from(seeds > self.near_seeds)]
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, slot: Slot, seeds: i32) {
        self.of(seeds).prefetch(slot);
    }

    #[inline(always)]
    pub(crate) fn get(&self, slot: Slot, seeds: i32) -> Known {
        Known::unpack(self.of(seeds).get(slot))
    }

    /// The more `nodes` its proof took, the longer it stays.
    #[inline(always)]
    pub(crate) fn put(&self, slot: Slot, seeds: i32, known: Known, nodes: u64) {
        self.of(seeds).put(slot, known.pack(), nodes.ilog2() + 1);
    }

    /// Enters what an earlier run proved.
    pub(crate) fn trust(&self, Bounds { pits, least, most }: Bounds) {
        let known = Known { at_least: least, conceded: pits.seeds() - most };
        self.put(Slot::of(pits), pits.seeds(), known, u64::MAX);
    }
}
