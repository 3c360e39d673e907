//! Works out how well games were played, quietly, and keeps that in the record.

use leptos::prelude::*;
use mancala::{
    record::{
        finished::{self, FinishedGame},
        grading::GradingQueue,
    },
    worker::{
        protocol::ReviewGame,
        scheduler::{QueryStatus, Urgency},
    },
};

use super::{RecordedGames, WorkerQuery, app::App};

#[derive(Clone, Copy)]
pub struct AccuracyGrader {
    queue: RwSignal<GradingQueue>,
}

impl AccuracyGrader {
    pub fn provide(app: App) {
        let queue = RwSignal::new(GradingQueue::default());
        let question = move || queue.read().next_game().map(|game| ReviewGame { game, depth: 0 });
        let WorkerQuery { answer, control } = WorkerQuery::new(Urgency::Spare, question);
        Effect::new(move || match answer.get() {
            Some(review) if review.is_done => {
                let graded = queue.write().take_next();
                app.change_record(|archive| {
                    for session in graded {
                        let report = review.report(&session.chosen(), session.near_side());
                        finished::add_report(archive, session.id, report);
                    }
                });
            }
            _ if matches!(control.status.get(), QueryStatus::Failed | QueryStatus::Resting) => {
                queue.set(GradingQueue::default());
            }
            _ => {}
        });
        provide_context(Self { queue });
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn add(self, game: &FinishedGame) {
        self.queue.write().add(game);
    }

    /// Works through the games that `history` lacks a report of, for as long as its page is open.
    pub fn catch_up_with(self, history: RecordedGames) {
        Effect::new(move || {
            self.queue.write().catch_up(history.read().as_deref().unwrap_or_default());
        });
    }

    pub fn is_busy(self) -> bool {
        !self.queue.read().is_empty()
    }
}
