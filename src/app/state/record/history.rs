//! The record's signal and commands for finished games.

use leptos::prelude::*;
use mancala::{
    coach::report::Report,
    game::{id::GameId, session::Session},
    record::{
        archive::Archive,
        deletion::{self, Eraser},
        finished::{self, FinishedGame, HistoryReader},
        ongoing,
        tally::WinsRestarter,
    },
};

use super::service::Record;
use crate::platform::{effect, timer::Timer};

/// A signal of every finished game, oldest first. It is `None` until they have been read.
pub type History = ReadSignal<Option<Vec<FinishedGame>>>;

impl Record {
    /// Follows the history for as long as the current component lives. It is read in batches, so
    /// that a long one does not block the page.
    pub fn follow_history(self) -> History {
        let (history, set_history) = signal(None);
        let timer = Timer::new();
        effect(move || {
            self.history_changed.track();
            // Listing the keys is slow too, so it waits until the page has been drawn.
            timer.set(0, move || {
                let reader = self.with_archive(|archive| HistoryReader::new(archive));
                self.start_batches(reader, timer, move |games| set_history.set(Some(games)));
            });
        });
        history
    }

    pub fn finished_game(self, id: GameId) -> Option<FinishedGame> {
        self.with_archive(|archive| finished::find(archive, id))
    }

    /// Whether this game is in the history or on the play page.
    pub fn has_game(self, id: GameId) -> bool {
        self.with_archive(|archive| ongoing::is_known(archive, id))
    }

    pub fn save_reports(self, reports: Vec<(GameId, Report)>) {
        for (id, report) in reports {
            self.with_archive(|archive| finished::add_report(archive, id, report));
        }
        self.reload();
    }

    pub fn delete_game(self, session: &Session) {
        self.with_archive(|archive| deletion::delete_game(archive, session));
        self.reload();
    }

    pub async fn restart_wins(self) {
        self.wait_for_long_changes().await;
        let restarter = self.with_archive(WinsRestarter::new);
        self.make_long_change(self.finish_batches(restarter, |_| {})).await;
    }

    /// Erases everything except the settings and the game on the play page. It does not wait for
    /// a backup that is loading, but stops it.
    pub async fn erase(self) {
        let eraser = self.with_archive(Eraser::new);
        self.make_long_change(self.finish_batches(eraser, |_| {})).await;
    }

    /// Deletes the values that are damaged, or that a newer version wrote.
    pub fn discard_unreadable(self) {
        self.with_archive(Archive::delete_unreadable);
        self.reload();
    }
}
