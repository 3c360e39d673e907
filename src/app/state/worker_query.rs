//! The one way to ask the worker: a standing question, which always knows how it stands.

use std::sync::Arc;

use leptos::prelude::*;
use mancala::worker::{
    protocol::{self, Question, Task},
    scheduler::{QueryStatus, QueryUpdate, Urgency},
};
use serde::de::DeserializeOwned;

use super::WorkerClient;

pub struct WorkerQuery<Answer: Send + Sync + 'static> {
    /// The latest answer to the question as it now stands.
    pub answer: Memo<Option<Answer>>,
    pub control: QueryControl,
}

impl<Answer: DeserializeOwned + PartialEq + Send + Sync> WorkerQuery<Answer> {
    /// Asks anew whenever the question changes, for as long as the current component lives.
    pub fn new<Q: Question<Answer = Answer>>(
        urgency: Urgency,
        question: impl Fn() -> Option<Q> + Send + Sync + 'static,
    ) -> Self {
        let control = QueryControl::new(urgency, Signal::derive(move || question().map(Q::task)));
        let answer = Memo::new(move |_| protocol::decode(control.encoded_answer.read().as_ref()?));
        Self { answer, control }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum QueuePlace {
    Queued(u32),
    Ended(QueryStatus),
}

/// How a query stands, whatever it asks, and the ways to stop it and go on.
#[derive(Clone, Copy)]
pub struct QueryControl {
    pub status: Memo<QueryStatus>,
    encoded_answer: Memo<Option<Vec<u8>>>,
    client: WorkerClient,
    place: RwSignal<QueuePlace>,
    asked_again: Trigger,
}

impl QueryControl {
    fn new(urgency: Urgency, task: Signal<Option<Task>>) -> Self {
        let client = expect_context::<WorkerClient>();
        let task = Memo::new(move |_| task.get());
        let latest = RwSignal::new(None);
        let place = RwSignal::new(QueuePlace::Ended(QueryStatus::Idle));
        let asked_again = Trigger::new();
        Effect::new(move || {
            asked_again.track();
            let Some(asked) = task.get() else {
                return place.set(QueuePlace::Ended(QueryStatus::Idle));
            };
            let answered = asked.clone();
            let listener = move |update| match update {
                QueryUpdate::Answer(answer) => latest.set(Some((answered.clone(), answer))),
                QueryUpdate::Ended(status) => place.set(QueuePlace::Ended(status)),
            };
            let id = client.add(asked, urgency, Arc::new(listener));
            place.set(QueuePlace::Queued(id));
            on_cleanup(move || client.remove(id));
        });

        let encoded_answer = Memo::new(move |_| {
            let (answered, answer) = latest.get()?;
            (Some(answered) == *task.read()).then_some(answer)
        });
        let status = Memo::new(move |_| match place.get() {
            QueuePlace::Queued(id) => client.status(id),
            QueuePlace::Ended(status) => status,
        });
        Self { status, encoded_answer, client, place, asked_again }
    }

    pub fn stop(self) {
        if let QueuePlace::Queued(id) = self.place.get_untracked() {
            self.client.remove(id);
            self.place.set(QueuePlace::Ended(QueryStatus::Resting));
        }
    }

    /// Goes on after a rest, or tries again after a failure.
    pub fn go_on(self) {
        self.asked_again.notify();
    }
}
