//! Threads that work at the same test. All start from the top and share the table; where a node
//! needs all its children, each thread puts off those that another has claimed.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use crate::engine::tables::transposition::Slot;

const CLAIM_BITS: u32 = 12;
/// With fewer seeds than this above the endgames, a search is over before another thread can help.
const LEAST_HEIGHT: i32 = 9;

/// Runs `work` on this many threads. One is the caller's, so a browser needs no other.
pub(crate) fn run<R: Send>(threads: usize, work: impl Fn() -> R + Sync) -> Vec<R> {
    if threads <= 1 {
        return vec![work()];
    }
    thread::scope(|scope| {
        // A thread that the system refuses only makes the work slower.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..threads).map_while(spawn).collect();
        let own = work();
        let joined = others.into_iter().map(|it| it.join().expect("the work does not panic"));
        joined.chain([own]).collect()
    })
}

/// Claims only steer the threads apart. No answer depends on them.
pub(crate) struct Team {
    claims: Vec<AtomicU64>,
    stopped: AtomicBool,
    shared_from: i32,
}

/// A thread's word that it is searching a position, until this is dropped.
pub(crate) struct Claim<'a>(&'a AtomicU64);

impl Team {
    /// For a test of a position with `height` seeds more than the endgames.
    pub(crate) fn new(height: i32) -> Self {
        let claims = std::iter::repeat_with(AtomicU64::default).take(1 << CLAIM_BITS).collect();
        Self { claims, stopped: AtomicBool::new(false), shared_from: LEAST_HEIGHT.max(height / 2) }
    }

    /// Claims slow each node, and the upper half of a search has enough work to share.
    #[inline(always)]
    pub(crate) fn shares(&self, height: i32) -> bool {
        height >= self.shared_from
    }

    /// `None` if another thread has claimed the position.
    #[inline(always)]
    pub(crate) fn claim(&self, slot: Slot) -> Option<Claim<'_>> {
        let place = &self.claims[(slot.bits() >> (64 - CLAIM_BITS)) as usize];
        (place.load(Relaxed) != slot.bits()).then(|| {
            place.store(slot.bits(), Relaxed);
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
