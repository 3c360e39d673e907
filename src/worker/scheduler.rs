//! Shares the single worker among the page's requests, and restarts it if it stops responding.
//!
//! The newest request runs, and those that it interrupted wait in a queue. Time is counted in timer
//! ticks of one second. A suspended page gets no ticks, so suspension never causes a timeout.

use super::protocol::{Progress, Reply, Request, Task};

/// After this much silence the worker is reported as slow. It normally replies several times a
/// second.
const SLOW_TICKS: u32 = 3;
/// After this much silence the worker is restarted. A browser can kill one without any event.
const DEAD_TICKS: u32 = 8;
/// A request fails once the worker has failed this many times while running it.
const MAX_ATTEMPTS: u32 = 2;
/// A search is paused after this long, until the player asks to continue. The computer's move has
/// no such limit.
const SEARCH_TICKS: u32 = 50;

/// The priority of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// The player is waiting for the answer.
    Foreground,
    /// Background work, which runs only while there is no other request.
    Background,
}

/// The status of one request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueryStatus {
    /// There is no request, or its answer is complete.
    Idle,
    /// Another request is running, or the tab is hidden. The request will resume automatically.
    Waiting,
    /// The worker's code, or data that the request needs, is still loading.
    Downloading,
    Working,
    /// The worker has been silent for a while, or is being restarted.
    Slow,
    /// The search was stopped, or reached its time limit.
    Paused,
    Failed,
}

impl QueryStatus {
    /// Whether the page should explain to the player why no answer is arriving.
    pub fn needs_explanation(self) -> bool {
        !matches!(self, Self::Idle | Self::Waiting | Self::Working)
    }
}

/// Something that the page has observed about the worker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkerEvent {
    /// More of the worker's code or data has been downloaded.
    Downloading,
    /// The worker has started listening. Any request sent before this event is lost.
    Ready,
    Replied(Reply),
    Failed,
}

/// An update for the code that made a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueryUpdate {
    /// The answer so far. It is still encoded, because only the requester knows its type.
    Answer(Vec<u8>),
    /// The request has left the queue, with this final status.
    Ended(QueryStatus),
}

/// A side effect that the page must perform for the scheduler.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Instruction {
    StartWorker,
    StopWorker,
    /// Send this request to the worker.
    Post(Request),
    /// Pass this update to the code that made the request with this id.
    Notify(u32, QueryUpdate),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum WorkerState {
    #[default]
    Absent,
    Loading,
    Ready,
    /// The worker is ready, but the running request is waiting for a data file.
    WaitingForData,
}

/// The queue of requests and the state of the worker. It performs no side effects, but returns
/// them as [`Instruction`]s.
#[derive(Debug, Default)]
pub struct Scheduler {
    /// The requests in order of priority, highest last.
    queue: Vec<Request>,
    last_id: u32,
    is_hidden: bool,
    worker: WorkerState,
    /// Ticks since the worker's last event.
    silent_ticks: u32,
    /// Ticks spent on the running request or, until the worker is ready, on loading the worker.
    elapsed_ticks: u32,
    /// How many times the worker has failed during the running request.
    failures: u32,
}

impl Scheduler {
    /// Queues a task, and returns the id of its request.
    pub fn add(&mut self, task: Task, priority: Priority) -> u32 {
        self.last_id += 1;
        let request = Request { id: self.last_id, task };
        match priority {
            Priority::Foreground => self.queue.push(request),
            Priority::Background => self.queue.insert(0, request),
        }
        self.last_id
    }

    pub fn remove(&mut self, id: u32) {
        self.queue.retain(|request| request.id != id);
    }

    /// While the tab is hidden, only a request for the computer's move can run.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
    }

    /// The request that the worker should be working on.
    pub fn running(&self) -> Option<&Request> {
        self.queue.iter().rev().find(|request| is_move(request) || !self.is_hidden)
    }

    /// The status of a request that is still in the queue.
    pub fn status(&self, id: u32) -> QueryStatus {
        let is_ready = self.worker == WorkerState::Ready;
        if self.running().is_none_or(|request| request.id != id) {
            QueryStatus::Waiting
        } else if self.silent_ticks >= SLOW_TICKS || self.failures > 0 && !is_ready {
            QueryStatus::Slow
        } else if !is_ready && self.elapsed_ticks > 0 {
            QueryStatus::Downloading
        } else {
            QueryStatus::Working
        }
    }

    /// Call this when [`Scheduler::running`] has changed. It is separate from adding and removing,
    /// so that one request can replace another without a third starting in between.
    pub fn switch(&mut self) -> Vec<Instruction> {
        self.silent_ticks = 0;
        self.elapsed_ticks = 0;
        self.failures = 0;
        self.send_running()
    }

    /// Handles an event from the worker.
    pub fn handle_event(&mut self, event: WorkerEvent) -> Vec<Instruction> {
        self.silent_ticks = 0;
        match event {
            WorkerEvent::Downloading => Vec::new(),
            WorkerEvent::Ready => {
                self.worker = WorkerState::Ready;
                self.elapsed_ticks = 0;
                self.send_running()
            }
            WorkerEvent::Replied(reply) => self.forward_reply(reply),
            WorkerEvent::Failed => self.restart(),
        }
    }

    /// Call this once a second while a request is running and the tab is visible.
    pub fn tick(&mut self) -> Vec<Instruction> {
        self.silent_ticks += 1;
        self.elapsed_ticks += 1;
        let is_out_of_time =
            self.worker == WorkerState::Ready && self.elapsed_ticks >= SEARCH_TICKS;
        if self.silent_ticks >= DEAD_TICKS {
            self.restart()
        } else if is_out_of_time && !self.running().is_some_and(is_move) {
            self.end_running(QueryStatus::Paused)
        } else {
            Vec::new()
        }
    }

    /// Sends the running request, or [`Task::Stop`] if there is none. If a request has no worker
    /// yet, starts the worker instead.
    fn send_running(&mut self) -> Vec<Instruction> {
        match (self.worker, self.running().cloned()) {
            (WorkerState::Absent, Some(_)) => {
                self.worker = WorkerState::Loading;
                vec![Instruction::StartWorker]
            }
            (WorkerState::Ready | WorkerState::WaitingForData, request) => {
                self.worker = WorkerState::Ready;
                vec![Instruction::Post(request.unwrap_or(Request { id: 0, task: Task::Stop }))]
            }
            (WorkerState::Absent | WorkerState::Loading, _) => Vec::new(),
        }
    }

    /// Forwards a reply to the requester. A late reply to an interrupted request is ignored.
    fn forward_reply(&mut self, reply: Reply) -> Vec<Instruction> {
        let mut instructions = Vec::new();
        if self.running().is_none_or(|request| request.id != reply.id) {
            return instructions;
        }
        if let Some(answer) = reply.answer {
            instructions.push(Instruction::Notify(reply.id, QueryUpdate::Answer(answer)));
        }
        self.worker = WorkerState::Ready;
        match reply.progress {
            Progress::Working => {}
            Progress::Finished => instructions.extend(self.end_running(QueryStatus::Idle)),
            Progress::WaitingForData => self.worker = WorkerState::WaitingForData,
            Progress::DataFailed => instructions.extend(self.restart()),
        }
        instructions
    }

    fn restart(&mut self) -> Vec<Instruction> {
        self.worker = WorkerState::Absent;
        self.silent_ticks = 0;
        self.elapsed_ticks = 0;
        self.failures += 1;
        let mut instructions = vec![Instruction::StopWorker];
        instructions.extend(if self.failures < MAX_ATTEMPTS {
            self.send_running()
        } else {
            self.end_running(QueryStatus::Failed)
        });
        instructions
    }

    /// Removes the running request from the queue, and reports its final status.
    fn end_running(&mut self, status: QueryStatus) -> Vec<Instruction> {
        let Some(id) = self.running().map(|request| request.id) else { return Vec::new() };
        self.remove(id);
        vec![Instruction::Notify(id, QueryUpdate::Ended(status))]
    }
}

fn is_move(request: &Request) -> bool {
    matches!(request.task, Task::Move(_))
}
