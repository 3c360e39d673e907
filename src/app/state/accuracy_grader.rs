//! Reviews finished games in the background, and saves their accuracy reports in the record.

use leptos::prelude::*;
use mancala::{
    record::{finished::FinishedGame, grading::GradingQueue},
    worker::{
        protocol::ReviewGame,
        scheduler::{Priority, QueryStatus},
    },
};

use super::{History, Record, WorkerQuery};
use crate::platform::effect;

/// The service that grades finished games while the worker has nothing more urgent to do.
#[derive(Clone, Copy)]
pub struct AccuracyGrader {
    queue: RwSignal<GradingQueue>,
}

impl AccuracyGrader {
    /// Several chunks use the grader, so whichever loads first provides it.
    pub fn provide_once() {
        if use_context::<Self>().is_some() {
            return;
        }
        let record = Record::get();
        let queue = RwSignal::new(GradingQueue::default());
        let question = move || queue.read().next_game().map(|game| ReviewGame { game, depth: 0 });
        let WorkerQuery { answer, control } = WorkerQuery::new(Priority::Background, question);
        effect(move || match answer.get() {
            Some(review) if review.is_done => {
                let graded = queue.write().take_next();
                let reports = graded.iter().map(|session| {
                    let game = session.without_skipped_moves();
                    (session.id(), review.report(&game, session.near_side()))
                });
                record.save_reports(reports.collect());
            }
            _ if matches!(control.status.get(), QueryStatus::Failed | QueryStatus::Paused) => {
                queue.set(GradingQueue::default());
            }
            _ => {}
        });
        provide_context(Self { queue });
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Queues a finished game for grading.
    pub fn add(self, game: &FinishedGame) {
        self.queue.write().add(game);
    }

    /// Queues the games in `history` that have no report, for as long as the current component
    /// lives.
    pub fn catch_up_with(self, history: History) {
        effect(move || {
            self.queue.write().catch_up(history.read().as_deref().unwrap_or_default());
        });
    }

    pub fn is_busy(self) -> bool {
        !self.queue.read().is_empty()
    }
}
