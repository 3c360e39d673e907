//! Spreads work over the cores. Each thread has its own worker state, such as an engine, which is
//! reused from one batch to the next.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread::Builder,
};

use indicatif::ProgressBar;

/// Each thread has a large engine, so the number is capped even on a machine with more cores.
const MAX_THREADS: usize = 8;

/// Creates the state for each thread.
pub fn workers<W>(make: impl FnMut() -> W) -> Vec<W> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
    std::iter::repeat_with(make).take(threads).collect()
}

/// Applies `work` to every item in parallel, and returns the results in the order of the items.
pub fn map<W: Send, T: Sync, R: Send>(
    workers: &mut [W],
    items: &[T],
    bar: &ProgressBar,
    work: impl Fn(&mut W, &T) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let drain = |worker: &mut W| {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done = indices.map_while(|index| Some((index, work(worker, items.get(index)?))));
        done.inspect(|_| bar.inc(1)).collect::<Vec<_>>()
    };
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let (own, others) = workers.split_first_mut().expect("there is a worker");
        // If a thread cannot be spawned, the others do its work.
        let spawn = |worker| Builder::new().spawn_scoped(scope, || drain(worker)).ok();
        let threads: Vec<_> = others.iter_mut().map_while(spawn).collect();
        let mut results = drain(own);
        for thread in threads {
            results.extend(thread.join().expect("workers do not panic"));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
