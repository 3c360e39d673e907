//! The exact search's transposition tables, which hold proven bounds.
//!
//! Nine in ten nodes are within a few seeds of the endgame table, and their entries are seldom
//! needed for long. In a table of gigabytes each lookup would also miss the TLB, so these *near*
//! positions get a small table of their own.

use super::transposition::{Entries, HashedKey, TranspositionTable};
use crate::engine::{
    data::bounds::Bounds,
    pits::{Pits, Step},
};

/// The size of the near table, when there is enough memory for two tables.
const NEAR_MEGABYTES: usize = 256;
/// A position is near if it has at most this many seeds more than the endgame table covers.
const NEAR_SEEDS: i32 = 10;

/// Proven lower bounds on both sides' shares. Zeros mean that nothing is known.
#[derive(Clone, Copy)]
pub(crate) struct ProvenShares {
    /// The mover gets at least this many seeds.
    pub at_least: i32,
    /// The opponent gets at least this many seeds.
    pub conceded: i32,
}

impl ProvenShares {
    fn unpack(value: u32) -> Self {
        Self { at_least: value as i32 & 127, conceded: (value >> 7) as i32 }
    }

    fn pack(self) -> u32 {
        (self.at_least | self.conceded << 7) as u32
    }

    pub(crate) fn bounds(self, pits: Pits) -> Bounds {
        Bounds { pits, least: self.at_least, most: pits.seeds() - self.conceded }
    }

    /// Returns the lower and upper bound on the share of the player whose `step` leads here.
    #[inline(always)]
    pub(crate) fn after(self, step: &Step) -> (i32, i32) {
        let Self { at_least, conceded } = self;
        let (won, lost) = if step.again { (at_least, conceded) } else { (conceded, at_least) };
        (step.gain + won, step.gain + step.seeds - lost)
    }
}

/// The near and far transposition tables. With little memory, the near table serves as both.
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

    /// Borrows the tables for a search whose endgame table covers `endgame_seeds`.
    pub(crate) fn above(&mut self, endgame_seeds: i32) -> Proofs<'_> {
        let near = self.near.entries();
        let far = self.far.as_mut().map_or(near, TranspositionTable::entries);
        Proofs { tables: [near, far], near_seeds: endgame_seeds + NEAR_SEEDS }
    }
}

/// A borrowed view of [`ProofTables`], which any number of threads may share.
#[derive(Clone, Copy)]
pub(crate) struct Proofs<'a> {
    tables: [Entries<'a>; 2],
    near_seeds: i32,
}

impl<'a> Proofs<'a> {
    /// Returns the table for positions with this many seeds in play.
    #[inline(always)]
    fn of(&self, seeds: i32) -> Entries<'a> {
        self.tables[usize::from(seeds > self.near_seeds)]
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: HashedKey, seeds: i32) {
        self.of(seeds).prefetch(key);
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: HashedKey, seeds: i32) -> ProvenShares {
        ProvenShares::unpack(self.of(seeds).get(key))
    }

    /// Stores an entry. The more `nodes` its proof took, the later it is evicted.
    #[inline(always)]
    pub(crate) fn put(&self, key: HashedKey, seeds: i32, known: ProvenShares, nodes: u64) {
        self.of(seeds).put(key, known.pack(), nodes.ilog2() + 1);
    }

    /// Stores bounds from an earlier run, with the highest priority.
    pub(crate) fn put_trusted(&self, Bounds { pits, least, most }: Bounds) {
        let known = ProvenShares { at_least: least, conceded: pits.seeds() - most };
        self.put(HashedKey::of(pits), pits.seeds(), known, u64::MAX);
    }
}
