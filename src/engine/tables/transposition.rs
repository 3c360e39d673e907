//! A transposition table that never confuses two positions.
//!
//! The 56-bit key is scrambled one-to-one. Each bucket has one range of such keys, and their low 40
//! bits are kept in the entry, so with at least 2^16 buckets a match is the same position. An entry
//! is read and written whole, so threads share the table without locks: a race can only lose an entry.
//!
//! ```text
//! entry   63 ........... 24   23 .. 19   18 ........ 0
//!         low bits of key     worth      value
//! ```

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{
    memory::{Block, prefetch},
    rank::key_of,
};
use crate::engine::pits::Pits;

const KEY_BITS: u32 = 56;
const TAG_SHIFT: u32 = 24;
const WORTH_SHIFT: u32 = 19;
const MIN_BUCKET_BITS: u32 = KEY_BITS - (64 - TAG_SHIFT);

/// A scrambled key, in the top 56 bits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slot(u64);

impl Slot {
    #[inline(always)]
    pub(crate) fn of(pits: Pits) -> Self {
        // Multiplying by an odd number loses nothing.
        Self((key_of(pits) << (64 - KEY_BITS)).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    fn tag(self) -> u64 {
        self.0 << MIN_BUCKET_BITS >> TAG_SHIFT
    }
}

/// Keeps a 19-bit value for each position. Zero means that nothing is known.
pub(crate) struct TranspositionTable {
    buckets: Block<[u64; 4]>,
    in_use: usize,
}

impl TranspositionTable {
    /// At least 2 MB.
    pub(crate) fn with_megabytes(megabytes: usize) -> Self {
        let in_use = (megabytes * ((1 << 20) / size_of::<[u64; 4]>())).max(1 << MIN_BUCKET_BITS);
        Self { buckets: Block::zeroed(in_use), in_use }
    }

    /// Empties the table, and from now on uses only as much of it as `entries` need.
    pub(crate) fn clear_for(&mut self, entries: u64) {
        let bits = (entries / 2).max(1).ilog2().max(MIN_BUCKET_BITS);
        self.in_use = (self.buckets.len() as u64).min(1 << bits) as usize;
        self.buckets[..self.in_use].fill([0; 4]);
    }

    pub(crate) fn clear(&mut self) {
        self.clear_for(u64::MAX);
    }

    pub(crate) fn entries(&mut self) -> Entries<'_> {
        Entries { buckets: &self.buckets.shared()[..self.in_use] }
    }
}

/// A table in use, by any number of threads.
#[derive(Clone, Copy)]
pub(crate) struct Entries<'a> {
    buckets: &'a [[AtomicU64; 4]],
}

impl Entries<'_> {
    #[inline(always)]
    fn bucket(&self, slot: Slot) -> &[AtomicU64; 4] {
        &self.buckets[(((slot.0 >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, slot: Slot) {
        prefetch(self.bucket(slot));
    }

    #[inline(always)]
    pub(crate) fn get(&self, slot: Slot) -> u32 {
        // Only an entry with this tag is small once the tag is taken out.
        let untagged = |entry: &AtomicU64| entry.load(Relaxed) ^ slot.tag() << TAG_SHIFT;
        let nearest = self.bucket(slot).iter().map(untagged).fold(1 << TAG_SHIFT, u64::min);
        nearest as u32 & ((1 << WORTH_SHIFT) - 1)
    }

    /// A full bucket gives up the entry that is worth least. `worth` is capped at 31.
    #[inline(always)]
    pub(crate) fn put(&self, slot: Slot, value: u32, worth: u32) {
        let bucket = self.bucket(slot);
        let entries = bucket.each_ref().map(|entry| entry.load(Relaxed));
        let worth_of = |entry: u64| (entry >> WORTH_SHIFT) as u32 & 31;
        let keenness = |index: usize| {
            let entry = entries[index];
            let rank = if entry >> TAG_SHIFT == slot.tag() { 0 } else { 1 + worth_of(entry) };
            rank << 2 | index as u32
        };
        let least = (0..4).map(keenness).min().unwrap_or(0);
        let index = least as usize & 3;
        let worth = if least < 4 { worth.max(worth_of(entries[index])) } else { worth };
        let entry = slot.tag() << TAG_SHIFT | u64::from(worth.min(31) << WORTH_SHIFT | value);
        bucket[index].store(entry, Relaxed);
    }
}
