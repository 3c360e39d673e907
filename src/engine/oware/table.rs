//! The search's transposition table. Besides a result, an entry keeps the network's evaluation,
//! which costs more than the rest of a node.

use crate::engine::{
    pits::Pits,
    tables::{memory::prefetch, transposition::HashedKey},
};

/// What is known about a position.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(super) struct Entry {
    key: u64,
    pub evaluation: i16,
    pub score: i16,
    /// The depth to which `score` was searched, or zero if it was not.
    pub depth: u8,
    /// Whether `score` is a lower bound. It is exact if `at_most` is set too.
    pub at_least: bool,
    pub at_most: bool,
    /// The index of the best pit that was found.
    pub best: u8,
}

pub(super) struct Table {
    /// In each pair, the first entry keeps the deeper search, and the second the newest.
    pairs: Vec<[Entry; 2]>,
    in_use: usize,
}

impl Table {
    pub fn with_megabytes(megabytes: usize) -> Self {
        let in_use = (megabytes << 20) / size_of::<[Entry; 2]>();
        Self { pairs: vec![Default::default(); in_use], in_use }
    }

    /// Clears the table, and restricts it to the part that a search of `nodes` nodes needs.
    pub fn clear_for(&mut self, nodes: u64) {
        self.in_use = nodes.clamp(64, self.pairs.len() as u64) as usize;
        self.pairs[..self.in_use].fill(Default::default());
    }

    /// Lifts the restriction of [`Table::clear_for`].
    pub fn use_all(&mut self) {
        self.in_use = self.pairs.len();
    }

    #[inline(always)]
    pub fn key(pits: Pits) -> u64 {
        HashedKey::of(pits).bits()
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.in_use as u64) >> 32) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.pairs[self.index(key)]);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        self.pairs[self.index(key)].iter().find(|entry| entry.key == key).copied()
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let index = self.index(key);
        let [deeper, newest] = &mut self.pairs[index];
        let entry = Entry { key, ..entry };
        if deeper.key == key {
            *deeper = entry;
        } else if entry.depth >= deeper.depth {
            *newest = std::mem::replace(deeper, entry);
        } else {
            *newest = entry;
        }
    }
}

impl Entry {
    /// The evaluation, corrected by whatever a search has shown.
    #[inline(always)]
    pub fn best_guess(self) -> i32 {
        let is_better = self.at_least && self.score > self.evaluation;
        let is_worse = self.at_most && self.score < self.evaluation;
        i32::from(if is_better || is_worse { self.score } else { self.evaluation })
    }

    pub fn evaluated(evaluation: i32) -> Self {
        Self { evaluation: evaluation as i16, score: evaluation as i16, ..Self::default() }
    }
}
