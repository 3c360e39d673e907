//! Parallel search. All threads run the same test from the root, and share the transposition table.
//! Each thread defers the children that another has claimed, so that they divide the work.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use crate::engine::tables::transposition::HashedKey;

const CLAIM_BITS: u32 = 12;
/// A position with fewer seeds than this above the endgame table is solved before another thread
/// could help.
const MIN_SHARED_HEIGHT: i32 = 9;

/// Runs `work` on each of `threads` threads. One of them is the calling thread, so nothing is
/// spawned in a browser.
pub(crate) fn run<R: Send>(threads: usize, work: impl Fn() -> R + Sync) -> Vec<R> {
    if threads <= 1 {
        return vec![work()];
    }
    thread::scope(|scope| {
        // If a thread cannot be spawned, the others do its work.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let own = work();
        let joined = others.into_iter().map(|it| it.join().expect("the work does not panic"));
        joined.chain([own]).collect()
    })
}

/// The state shared by the threads that run one test. Claims only divide the work: no result
/// depends on them.
pub(crate) struct Team {
    claims: Vec<AtomicU64>,
    stopped: AtomicBool,
    shared_from: i32,
}

/// A guard that marks a position as being searched by one thread, until it is dropped.
pub(crate) struct Claim<'a>(&'a AtomicU64);

impl Team {
    /// Creates a team for a position with `height` seeds more than the endgame table covers.
    pub(crate) fn new(height: i32) -> Self {
        let claims = std::iter::repeat_with(AtomicU64::default).take(1 << CLAIM_BITS).collect();
        Self {
            claims,
            stopped: AtomicBool::new(false),
            shared_from: MIN_SHARED_HEIGHT.max(height / 2),
        }
    }

    /// Whether nodes at this height are divided among the threads. Claims slow each node, and the
    /// upper half of the tree has enough work to share.
    #[inline(always)]
    pub(crate) fn divides_at(&self, height: i32) -> bool {
        height >= self.shared_from
    }

    /// Claims a position, or returns `None` if another thread has claimed it.
    #[inline(always)]
    pub(crate) fn claim(&self, key: HashedKey) -> Option<Claim<'_>> {
        let place = &self.claims[(key.bits() >> (64 - CLAIM_BITS)) as usize];
        (place.load(Relaxed) != key.bits()).then(|| {
            place.store(key.bits(), Relaxed);
            Claim(place)
        })
    }

    pub(crate) fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    #[inline(always)]
    pub(crate) fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }
}

impl Drop for Claim<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
