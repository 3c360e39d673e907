//! Runs the record's long work in batches, and lets the browser paint and handle input in between.

use leptos::{ev, prelude::*};
use mancala::record::batches::Batched;

use super::service::Record;
use crate::platform::timer::{self, Timer};

impl Record {
    /// Does the first batch at once, and any others on `timer`. Cancelling that timer, or using it
    /// for other work, stops this work.
    pub(super) fn start_batches<Work: Batched + 'static>(
        self,
        mut work: Work,
        timer: Timer,
        then: impl FnOnce(Work::Output) + 'static,
    ) {
        timer.cancel();
        match self.with_archive(|archive| work.step(archive)) {
            Some(output) => then(output),
            None => timer.set(0, move || self.start_batches(work, timer, then)),
        }
    }

    /// Does every batch, even if the player leaves the page that asked for the work.
    pub(super) async fn finish_batches<Work: Batched>(
        self,
        mut work: Work,
        after_batch: impl Fn(&Work),
    ) -> Work::Output {
        loop {
            if let Some(output) = self.with_archive(|archive| work.step(archive)) {
                return output;
            }
            after_batch(&work);
            timer::yield_to_browser().await;
        }
    }

    /// Makes a change that takes several batches, and then updates the signals. Meanwhile the
    /// browser asks before it reloads or closes the page, which would leave the change half made.
    pub(super) async fn make_long_change<T>(self, change: impl Future<Output = T>) -> T {
        *self.changes_running.write_value() += 1;
        let leaving = window_event_listener(ev::beforeunload, |event| event.prevent_default());
        let output = change.await;
        leaving.remove();
        *self.changes_running.write_value() -= 1;
        self.reload();
        output
    }

    pub(super) async fn wait_for_long_changes(self) {
        while self.changes_running.get_value() > 0 {
            timer::yield_to_browser().await;
        }
    }
}
