//! Shares the one worker among all who want it, and judges it by its progress.
//!
//! The newest job runs, and those that it displaced wait their turn. Time is counted in ticks of
//! a timer, which a suspended page does not get, so a pause never looks like a fault.

use std::{sync::Arc, time::Duration};

use leptos::prelude::*;
use mancala::worker::protocol::{Finding, Request, Task};

use crate::platform::worker::{News, Worker};

const TICK: Duration = Duration::from_secs(1);
/// A working worker reports several times a second. The browser can also kill one without a word.
const SLOW_TICKS: u32 = 3;
const DEAD_TICKS: u32 = 8;
const ATTEMPTS: u32 = 2;
/// A search rests after this long, until the player asks for more.
const SEARCH_TICKS: u32 = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// The player is waiting.
    Now,
    /// It runs only while nothing else does.
    Spare,
}

pub(super) enum Outcome {
    Found(Finding),
    Done,
    OutOfTime,
    Failed,
}

#[derive(Clone)]
struct Job {
    id: u32,
    task: Task,
    tell: Arc<dyn Fn(Outcome) + Send + Sync>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Health {
    is_ready: bool,
    /// Ticks since the last sign of life.
    silence: u32,
    /// Ticks spent on the running job, or on loading for it.
    spent: u32,
    failures: u32,
}

impl Health {
    pub fn is_slow(self) -> bool {
        self.silence >= SLOW_TICKS || self.failures > 0 && !self.is_ready
    }

    pub fn is_downloading(self) -> bool {
        !self.is_ready && self.spent > 0
    }
}

#[derive(Clone, Copy)]
pub struct Engine {
    /// The most pressing last.
    jobs: RwSignal<Vec<Job>>,
    last_id: StoredValue<u32>,
    worker: StoredValue<Option<Worker>, LocalStorage>,
    pub(super) running: Memo<Option<u32>>,
    pub(super) health: RwSignal<Health>,
}

impl Engine {
    pub fn provide(is_hidden: Signal<bool>) {
        let jobs = RwSignal::new(Vec::<Job>::new());
        let running = Memo::new(move |_| {
            let may_run = |job: &&Job| matches!(job.task, Task::Move { .. }) || !is_hidden.get();
            jobs.read().iter().rev().find(may_run).map(|job| job.id)
        });
        let (last_id, worker) = (StoredValue::new(0), StoredValue::new_local(None));
        let engine = Self { jobs, last_id, worker, running, health: RwSignal::default() };
        Effect::new(move || {
            if running.get().is_some() && !is_hidden.get() {
                let ticker = set_interval_with_handle(move || engine.tick(), TICK);
                on_cleanup(move || ticker.into_iter().for_each(|it| it.clear()));
            }
        });
        Effect::watch(move || running.get(), move |_, _, _| engine.begin(), true);
        provide_context(engine);
    }

    pub(super) fn add(
        self,
        task: Task,
        urgency: Urgency,
        tell: impl Fn(Outcome) + Send + Sync + 'static,
    ) -> u32 {
        *self.last_id.write_value() += 1;
        let job = Job { id: self.last_id.get_value(), task, tell: Arc::new(tell) };
        match urgency {
            Urgency::Now => self.jobs.write().push(job),
            Urgency::Spare => self.jobs.write().insert(0, job),
        }
        self.last_id.get_value()
    }

    pub(super) fn remove(self, id: u32) {
        self.jobs.try_update(|jobs| jobs.retain(|job| job.id != id));
    }

    fn job(self) -> Option<Job> {
        let id = self.running.get_untracked()?;
        self.jobs.read_untracked().iter().find(|job| job.id == id).cloned()
    }

    fn begin(self) {
        self.health
            .update(|health| *health = Health { is_ready: health.is_ready, ..Health::default() });
        self.send();
    }

    fn send(self) {
        let job = self.job();
        if job.is_some() && self.worker.read_value().is_none() {
            let worker = Worker::spawn(move |news| self.hear(news));
            if worker.is_none() {
                return self.end(Outcome::Failed);
            }
            self.worker.set_value(worker);
        }
        let (id, task) = job.map_or((0, Task::Stop), |job| (job.id, job.task));
        if let Some(worker) = self.worker.read_value().as_ref()
            && self.health.get_untracked().is_ready
        {
            worker.post(&Request { id, task });
        }
    }

    fn hear(self, news: News) {
        self.health.write().silence = 0;
        match news {
            News::Downloading => {}
            News::Ready => {
                self.health.update(|health| (health.is_ready, health.spent) = (true, 0));
                self.send();
            }
            News::Reply(reply) => {
                let Some(job) = self.job().filter(|job| job.id == reply.id) else { return };
                if reply.finding != Finding::Nothing {
                    (job.tell)(Outcome::Found(reply.finding));
                }
                if reply.is_last {
                    self.end(Outcome::Done);
                }
            }
            News::Failed => self.restart(),
        }
    }

    fn tick(self) {
        self.health.update(|it| (it.silence, it.spent) = (it.silence + 1, it.spent + 1));
        let health = self.health.get_untracked();
        let is_move = self.job().is_some_and(|job| matches!(job.task, Task::Move { .. }));
        if health.silence >= DEAD_TICKS {
            self.restart();
        } else if health.is_ready && health.spent >= SEARCH_TICKS && !is_move {
            self.end(Outcome::OutOfTime);
        }
    }

    fn restart(self) {
        self.worker.set_value(None);
        let failures = self.health.get_untracked().failures + 1;
        self.health.set(Health { failures, ..Health::default() });
        if failures < ATTEMPTS { self.send() } else { self.end(Outcome::Failed) }
    }

    fn end(self, outcome: Outcome) {
        if let Some(job) = self.job() {
            self.remove(job.id);
            (job.tell)(outcome);
        }
    }
}
