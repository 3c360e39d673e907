//! A lock-free transposition table with no false matches.
//!
//! The 56-bit key is hashed by a bijection. Each bucket covers one range of hashed keys, and an
//! entry stores their low 40 bits, so with at least 2^16 buckets a match is always the same
//! position. An entry is a single atomic integer, so a race between threads can only lose an entry.
//!
//! ```text
//! entry   63 ........... 24   23 .. 19   18 ........ 0
//!         low bits of key     priority   value
//! ```

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{
    memory::{LargeArray, prefetch},
    rank::key_of,
};
use crate::engine::pits::Pits;

const KEY_BITS: u32 = 56;
const TAG_SHIFT: u32 = 24;
const PRIORITY_SHIFT: u32 = 19;
const MIN_BUCKET_BITS: u32 = KEY_BITS - (64 - TAG_SHIFT);

/// A position's hashed key, held in the top 56 bits.
#[derive(Clone, Copy, Default)]
pub(crate) struct HashedKey(u64);

impl HashedKey {
    #[inline(always)]
    pub(crate) fn of(pits: Pits) -> Self {
        // Multiplying by an odd number is a bijection, so different keys stay different.
        Self((key_of(pits) << (64 - KEY_BITS)).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    fn tag(self) -> u64 {
        self.0 << MIN_BUCKET_BITS >> TAG_SHIFT
    }
}

/// A hash table with a 19-bit value for each position. Zero means that nothing is known.
pub(crate) struct TranspositionTable {
    buckets: LargeArray<[u64; 4]>,
    in_use: usize,
}

impl TranspositionTable {
    /// Allocates a table of at least 2 MB.
    pub(crate) fn with_megabytes(megabytes: usize) -> Self {
        let in_use = (megabytes * ((1 << 20) / size_of::<[u64; 4]>())).max(1 << MIN_BUCKET_BITS);
        Self { buckets: LargeArray::zeroed(in_use), in_use }
    }

    /// Clears the table, and restricts it to the part that `entries` entries need.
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

/// A borrowed view of a [`TranspositionTable`], which any number of threads may share.
#[derive(Clone, Copy)]
pub(crate) struct Entries<'a> {
    buckets: &'a [[AtomicU64; 4]],
}

impl Entries<'_> {
    #[inline(always)]
    fn bucket(&self, key: HashedKey) -> &[AtomicU64; 4] {
        &self.buckets[(((key.0 >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: HashedKey) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: HashedKey) -> u32 {
        // XOR with the tag clears the high bits only in a matching entry, so that is the minimum.
        let untagged = |entry: &AtomicU64| entry.load(Relaxed) ^ key.tag() << TAG_SHIFT;
        let nearest = self.bucket(key).iter().map(untagged).fold(1 << TAG_SHIFT, u64::min);
        nearest as u32 & ((1 << PRIORITY_SHIFT) - 1)
    }

    /// Stores a value, replacing the position's own entry or else the one with the lowest priority.
    /// `priority` is capped at 31.
    #[inline(always)]
    pub(crate) fn put(&self, key: HashedKey, value: u32, priority: u32) {
        let bucket = self.bucket(key);
        let entries = bucket.each_ref().map(|entry| entry.load(Relaxed));
        let priority_of = |entry: u64| (entry >> PRIORITY_SHIFT) as u32 & 31;
        let eviction_order = |index: usize| {
            let entry = entries[index];
            let rank = if entry >> TAG_SHIFT == key.tag() { 0 } else { 1 + priority_of(entry) };
            rank << 2 | index as u32
        };
        let least = (0..4).map(eviction_order).min().unwrap_or(0);
        let index = least as usize & 3;
        let priority = if least < 4 { priority.max(priority_of(entries[index])) } else { priority };
        let entry = key.tag() << TAG_SHIFT | u64::from(priority.min(31) << PRIORITY_SHIFT | value);
        bucket[index].store(entry, Relaxed);
    }
}
