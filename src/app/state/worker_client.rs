//! Carries out the instructions of the core's [`Scheduler`], which shares a game's Web Worker.

use std::{array, sync::Arc, time::Duration};

use leptos::prelude::*;
use mancala::rules::GameType;
use mancala::worker::{
    protocol::Task,
    scheduler::{Instruction, Priority, QueryStatus, QueryUpdate, Scheduler, WorkerEvent},
};

use crate::platform::{effect, on_start_and_change, timer, worker::WorkerHandle};

const TICK: Duration = Duration::from_secs(1);

/// A callback that receives the updates for one request.
type Listener = Arc<dyn Fn(QueryUpdate) + Send + Sync>;

/// The service that owns the Web Workers. Components use it through a `WorkerQuery`.
#[derive(Clone, Copy)]
pub struct Workers([WorkerClient; GameType::ALL.len()]);

impl Workers {
    pub fn provide(is_hidden: Signal<bool>) {
        provide_context(Self(array::from_fn(|index| {
            WorkerClient::new(GameType::ALL[index], is_hidden)
        })));
    }

    pub(super) fn of(self, game: GameType) -> WorkerClient {
        self.0[game as usize]
    }
}

/// The owner of one game's worker, which it starts at the first request.
#[derive(Clone, Copy)]
pub(super) struct WorkerClient {
    game: GameType,
    scheduler: RwSignal<Scheduler>,
    /// The listener for each request, by request id.
    listeners: StoredValue<Vec<(u32, Listener)>>,
    worker: StoredValue<Option<WorkerHandle>, LocalStorage>,
}

impl WorkerClient {
    fn new(game: GameType, is_hidden: Signal<bool>) -> Self {
        let scheduler = RwSignal::new(Scheduler::default());
        let client = Self {
            game,
            scheduler,
            listeners: StoredValue::default(),
            worker: StoredValue::new_local(None),
        };
        effect(move || scheduler.write().set_hidden(is_hidden.get()));

        let running = Memo::new(move |_| scheduler.read().running().map(|request| request.id));
        on_start_and_change(move || running.get(), move || client.run(Scheduler::switch));
        effect(move || {
            if running.get().is_some() && !is_hidden.get() {
                timer::repeat(TICK, move || client.run(Scheduler::tick));
            }
        });
        client
    }

    /// Queues a request, and returns its id.
    pub(super) fn add(self, task: Task, priority: Priority, listener: Listener) -> u32 {
        let id = self.scheduler.write().add(task, priority);
        self.listeners.write_value().push((id, listener));
        id
    }

    pub(super) fn remove(self, id: u32) {
        self.scheduler.try_update(|scheduler| scheduler.remove(id));
        self.listeners.try_update_value(|listeners| listeners.retain(|(other, _)| *other != id));
    }

    pub(super) fn status(self, id: u32) -> QueryStatus {
        self.scheduler.read().status(id)
    }

    fn run(self, step: impl FnOnce(&mut Scheduler) -> Vec<Instruction>) {
        let instructions = step(&mut self.scheduler.write());
        for instruction in instructions {
            self.carry_out(instruction);
        }
    }

    fn receive(self, event: WorkerEvent) {
        self.run(|scheduler| scheduler.handle_event(event));
    }

    fn carry_out(self, instruction: Instruction) {
        match instruction {
            Instruction::StartWorker => {
                match WorkerHandle::spawn(self.game, move |event| self.receive(event)) {
                    Some(worker) => self.worker.set_value(Some(worker)),
                    None => self.receive(WorkerEvent::Failed),
                }
            }
            Instruction::StopWorker => self.worker.set_value(None),
            Instruction::Post(request) => {
                if let Some(worker) = &*self.worker.read_value() {
                    worker.post(&request);
                }
            }
            Instruction::Notify(id, update) => {
                let listeners = self.listeners.read_value();
                if let Some((_, listener)) = listeners.iter().find(|(other, _)| *other == id) {
                    listener(update);
                }
            }
        }
    }
}
