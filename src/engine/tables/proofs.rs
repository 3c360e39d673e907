//! The exact search's transposition tables.
//!
//! Nine in ten nodes are within a few seeds of the endgames, and are seldom wanted for long. In a
//! table of gigabytes each would wait for the system's page tables too, so they get a small one.

use super::transposition::{Entries, TranspositionTable};

/// Memory beyond this goes to the positions far from the endgames.
const NEAR_MEGABYTES: usize = 256;
/// A position with at most this many seeds more than the endgames is near them.
const NEAR_SEEDS: i32 = 10;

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
    pub(crate) fn of(&self, seeds: i32) -> Entries<'a> {
        self.tables[usize::from(seeds > self.near_seeds)]
    }
}
