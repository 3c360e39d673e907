//! The finished games, read a slice at a time so that a long record never stalls the page.

use leptos::prelude::*;
use mancala::game::{record::HistoryReader, session::Session};

use super::App;
use crate::reactive::{Timer, effect};

/// Oldest first, and `None` until they are first read.
pub type History = RwSignal<Option<Vec<Session>>>;

impl App {
    /// Follows the record for as long as the current component lives.
    pub fn history(self) -> History {
        let (games, timer) = (RwSignal::new(None), Timer::new());
        effect(move || {
            self.tally.track();
            // Listing the keys is slow too, so it does not share a task with drawing the page.
            timer.set(0, move || {
                let reader = HistoryReader::new(&self.archive.read_value());
                self.read_on(reader, games, timer);
            });
        });
        games
    }

    fn read_on(self, mut reader: HistoryReader, games: History, timer: Timer) {
        let finished = reader.step(&mut self.archive.write_value());
        if finished.is_none() {
            return timer.set(0, move || self.read_on(reader, games, timer));
        }
        games.set(finished);
        self.raise_notices();
    }
}
