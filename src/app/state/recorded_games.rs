//! The finished games, read a slice at a time so that a long record never stalls the page.

use leptos::prelude::*;
use mancala::record::finished::{FinishedGame, HistoryReader};

use super::app::App;
use crate::platform::timer::Timer;

/// Oldest first, and `None` until they are first read.
pub type RecordedGames = RwSignal<Option<Vec<FinishedGame>>>;

/// Follows the record for as long as the current component lives.
pub fn follow_recorded_games(app: App) -> RecordedGames {
    let entries = RwSignal::new(None);
    let timer = Timer::new();
    Effect::new(move || {
        app.tally.track();
        // Listing the keys is slow too, so it does not share a task with drawing the page.
        timer
            .set(0, move || read_on(app, app.archive(|it| HistoryReader::new(it)), entries, timer));
    });
    entries
}

fn read_on(app: App, mut reader: HistoryReader, entries: RecordedGames, timer: Timer) {
    match app.archive(|archive| reader.step(archive)) {
        None => timer.set(0, move || read_on(app, reader, entries, timer)),
        all => entries.set(all),
    }
}
