//! Works out how well games were played, quietly, and keeps that in the record.

use leptos::prelude::*;
use mancala::{
    game::session::Session,
    record::finished::{self, Entry},
    worker::protocol::{Finding, Task},
};

use super::{
    app::App,
    engine::Urgency,
    enquiry::{Enquiry, Status},
};

#[derive(Clone, Copy)]
pub struct Grader {
    waiting: RwSignal<Vec<Session>>,
}

impl Grader {
    pub fn provide(app: App) {
        let waiting = RwSignal::new(Vec::<Session>::new());
        let task = Signal::derive(move || Some(Task::Review(waiting.read().first()?.chosen())));
        let enquiry = Enquiry::new(Urgency::Spare, task);
        Effect::new(move || match enquiry.finding.get() {
            Some(Finding::Review(review)) if review.is_done => {
                let session = waiting.write().remove(0);
                let report = review.report(&session.chosen(), session.near_side());
                app.change_record(|archive| finished::add_report(archive, session.id, report));
            }
            _ if matches!(enquiry.status.get(), Status::Failed | Status::Resting) => {
                waiting.set(Vec::new());
            }
            _ => {}
        });
        provide_context(Self { waiting });
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Passes over a game that has its report, or is waiting for it.
    pub fn add(self, entry: &Entry) {
        let is_waiting = self.waiting.read_untracked().iter().any(|it| it.id == entry.session.id);
        if entry.awaits_report() && !is_waiting {
            self.waiting.write().push(entry.session.clone());
        }
    }

    pub fn is_busy(self) -> bool {
        !self.waiting.read().is_empty()
    }
}
