//! Reactive queries, which are the only way for a component to use the worker.

use std::sync::Arc;

use leptos::prelude::*;
use mancala::rules::GameType;
use mancala::worker::{
    protocol::{self, Question, Task},
    scheduler::{Priority, QueryStatus, QueryUpdate},
};
use serde::de::DeserializeOwned;

use super::Workers;
use crate::platform::effect;

/// A question for the worker, with its answer and its status as signals.
pub struct WorkerQuery<Answer: Send + Sync + 'static> {
    /// The latest answer to the current question. It is `None` until the first answer arrives.
    pub answer: Memo<Option<Answer>>,
    pub control: QueryControl,
}

impl<Answer: DeserializeOwned + PartialEq + Send + Sync> WorkerQuery<Answer> {
    /// Sends the question whenever it changes, for as long as the current component lives. Nothing
    /// is sent while the question is `None`.
    pub fn new<Q: Question<Answer = Answer>>(
        priority: Priority,
        question: impl Fn() -> Option<Q> + Send + Sync + 'static,
    ) -> Self {
        let control = QueryControl::new(priority, Signal::derive(move || question().map(Q::task)));
        let answer = Memo::new(move |_| protocol::decode(control.encoded_answer.read().as_ref()?));
        Self { answer, control }
    }
}

/// The state of a query's request: in a game's queue with this id, or ended.
#[derive(Clone, Copy, PartialEq)]
enum RequestState {
    Queued(GameType, u32),
    Ended(QueryStatus),
}

/// The part of a query that does not depend on its type: its status, and the commands to stop and
/// resume it.
#[derive(Clone, Copy)]
pub struct QueryControl {
    pub status: Memo<QueryStatus>,
    encoded_answer: Memo<Option<Vec<u8>>>,
    workers: Workers,
    request: RwSignal<RequestState>,
    asked_again: Trigger,
}

impl QueryControl {
    fn new(priority: Priority, task: Signal<Option<Task>>) -> Self {
        let workers = expect_context::<Workers>();
        let task = Memo::new(move |_| task.get());
        let latest = RwSignal::new(None);
        let request = RwSignal::new(RequestState::Ended(QueryStatus::Idle));
        let asked_again = Trigger::new();
        effect(move || {
            asked_again.track();
            let Some(current_task) = task.get() else {
                return request.set(RequestState::Ended(QueryStatus::Idle));
            };
            let answered_task = current_task.clone();
            let listener = move |update| match update {
                QueryUpdate::Answer(answer) => latest.set(Some((answered_task.clone(), answer))),
                QueryUpdate::Ended(status) => request.set(RequestState::Ended(status)),
            };
            let game = current_task.game_type().unwrap_or_default();
            let client = workers.of(game);
            let id = client.add(current_task, priority, Arc::new(listener));
            request.set(RequestState::Queued(game, id));
            on_cleanup(move || client.remove(id));
        });

        let encoded_answer = Memo::new(move |_| {
            let (answered_task, answer) = latest.get()?;
            (Some(answered_task) == *task.read()).then_some(answer)
        });
        let status = Memo::new(move |_| match request.get() {
            RequestState::Queued(game, id) => workers.of(game).status(id),
            RequestState::Ended(status) => status,
        });
        Self { status, encoded_answer, workers, request, asked_again }
    }

    /// Stops the search, and keeps the answer so far.
    pub fn stop(self) {
        if let RequestState::Queued(game, id) = self.request.get_untracked() {
            self.workers.of(game).remove(id);
            self.request.set(RequestState::Ended(QueryStatus::Paused));
        }
    }

    /// Resumes a stopped search, or retries a failed one.
    pub fn resume(self) {
        self.asked_again.notify();
    }
}
