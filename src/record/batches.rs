//! Work that visits every game is done in batches, so that a long history does not block the page.

use super::archive::Archive;

/// How many games a batch has. That is under 50 ms of work on a slow phone.
pub(super) const BATCH_SIZE: usize = 250;

/// Work that is done one batch at a time. The page lets the browser run between batches.
pub trait Batched: Sized {
    type Output;

    /// Does one batch of work. After the last batch it returns the result.
    fn step(&mut self, archive: &mut Archive) -> Option<Self::Output>;

    /// Does all the remaining work at once.
    fn run(mut self, archive: &mut Archive) -> Self::Output {
        loop {
            if let Some(output) = self.step(archive) {
                return output;
            }
        }
    }
}

/// Removes the last batch of a list, and returns it.
pub(super) fn take_batch<T>(items: &mut Vec<T>) -> Vec<T> {
    items.split_off(items.len().saturating_sub(BATCH_SIZE))
}
