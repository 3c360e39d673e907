//! Runs the record's long work in batches, and lets the browser paint and handle input in between.

use leptos::{prelude::*, task::spawn_local};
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

    /// Makes a change in the background, and then updates the signals.
    pub(super) fn change_in_batches(self, work: impl Batched + 'static) {
        *self.changes_running.write_value() += 1;
        spawn_local(async move {
            self.finish_batches(work, |_| {}).await;
            *self.changes_running.write_value() -= 1;
            self.reload();
        });
    }
}
