//! Shares the one worker among all who want it, and judges it by its progress.
//!
//! The newest request runs, and those that it displaced wait their turn. Time is counted in ticks
//! of a timer, which a suspended page does not get, so a pause never looks like a fault.

use super::protocol::{Reply, Request, Task};

/// A working worker reports several times a second. The browser can also kill one without a word.
const SLOW_TICKS: u32 = 3;
const DEAD_TICKS: u32 = 8;
const ATTEMPTS: u32 = 2;
/// A search rests after this long, until the player asks for more.
const SEARCH_TICKS: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// The player is waiting.
    Now,
    /// It runs only while nothing else does.
    Spare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueryStatus {
    /// Nothing is asked, or all of the answer is in.
    Idle,
    /// Another request has replaced it for now, or the tab is hidden. It resumes by itself.
    Waiting,
    Downloading,
    Working,
    /// The worker has been silent for a while.
    Slow,
    /// It was stopped, or has had its time.
    Resting,
    Failed,
}

impl QueryStatus {
    /// Whether the player is told why no answer is coming.
    pub fn is_trouble(self) -> bool {
        !matches!(self, Self::Idle | Self::Waiting | Self::Working)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WorkerEvent {
    /// More of the engine has arrived.
    Downloading,
    /// Requests sent before this are lost.
    Ready,
    Replied(Reply),
    Failed,
}

/// What the asker of a request is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QueryUpdate {
    /// Encoded, because its type is the asker's.
    Answer(Vec<u8>),
    Ended(QueryStatus),
}

/// What the page must do for the scheduler.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Instruction {
    StartWorker,
    EndWorker,
    Post(Request),
    Tell(u32, QueryUpdate),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum WorkerState {
    #[default]
    Absent,
    Loading,
    Ready,
}

#[derive(Debug, Default)]
pub struct Scheduler {
    /// The most pressing last.
    queue: Vec<Request>,
    last_id: u32,
    is_hidden: bool,
    worker: WorkerState,
    /// Ticks since the last sign of life.
    silence: u32,
    /// Ticks spent on the running request, or on loading for it.
    spent: u32,
    failures: u32,
}

impl Scheduler {
    /// Gives the request's id.
    pub fn add(&mut self, task: Task, urgency: Urgency) -> u32 {
        self.last_id += 1;
        let request = Request { id: self.last_id, task };
        match urgency {
            Urgency::Now => self.queue.push(request),
            Urgency::Spare => self.queue.insert(0, request),
        }
        self.last_id
    }

    pub fn remove(&mut self, id: u32) {
        self.queue.retain(|request| request.id != id);
    }

    /// In a hidden tab everything waits but the computer's move.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
    }

    pub fn running(&self) -> Option<&Request> {
        self.queue.iter().rev().find(|request| is_move(request) || !self.is_hidden)
    }

    /// For a request that is in the queue.
    pub fn status(&self, id: u32) -> QueryStatus {
        let is_ready = self.worker == WorkerState::Ready;
        if self.running().is_none_or(|request| request.id != id) {
            QueryStatus::Waiting
        } else if self.silence >= SLOW_TICKS || self.failures > 0 && !is_ready {
            QueryStatus::Slow
        } else if !is_ready && self.spent > 0 {
            QueryStatus::Downloading
        } else {
            QueryStatus::Working
        }
    }

    /// Call when [`Scheduler::running`] has changed. It is a step of its own, so that a request
    /// can take another's place without a third starting in between.
    pub fn switch(&mut self) -> Vec<Instruction> {
        self.silence = 0;
        self.spent = 0;
        self.failures = 0;
        self.send()
    }

    pub fn hear(&mut self, event: WorkerEvent) -> Vec<Instruction> {
        self.silence = 0;
        match event {
            WorkerEvent::Downloading => Vec::new(),
            WorkerEvent::Ready => {
                self.worker = WorkerState::Ready;
                self.spent = 0;
                self.send()
            }
            WorkerEvent::Replied(reply) => self.pass_on(reply),
            WorkerEvent::Failed => self.restart(),
        }
    }

    /// Call each second while a request runs in a tab that is in view.
    pub fn tick(&mut self) -> Vec<Instruction> {
        self.silence += 1;
        self.spent += 1;
        let has_had_its_time = self.worker == WorkerState::Ready && self.spent >= SEARCH_TICKS;
        if self.silence >= DEAD_TICKS {
            self.restart()
        } else if has_had_its_time && !self.running().is_some_and(is_move) {
            self.end(QueryStatus::Resting)
        } else {
            Vec::new()
        }
    }

    fn send(&mut self) -> Vec<Instruction> {
        match (self.worker, self.running().cloned()) {
            (WorkerState::Absent, Some(_)) => {
                self.worker = WorkerState::Loading;
                vec![Instruction::StartWorker]
            }
            (WorkerState::Ready, request) => {
                vec![Instruction::Post(request.unwrap_or(Request { id: 0, task: Task::Stop }))]
            }
            (WorkerState::Absent | WorkerState::Loading, _) => Vec::new(),
        }
    }

    fn pass_on(&mut self, reply: Reply) -> Vec<Instruction> {
        let mut instructions = Vec::new();
        if self.running().is_none_or(|request| request.id != reply.id) {
            return instructions;
        }
        if let Some(answer) = reply.answer {
            instructions.push(Instruction::Tell(reply.id, QueryUpdate::Answer(answer)));
        }
        if reply.is_last {
            instructions.extend(self.end(QueryStatus::Idle));
        }
        instructions
    }

    fn restart(&mut self) -> Vec<Instruction> {
        self.worker = WorkerState::Absent;
        self.silence = 0;
        self.spent = 0;
        self.failures += 1;
        let mut instructions = vec![Instruction::EndWorker];
        instructions.extend(if self.failures < ATTEMPTS {
            self.send()
        } else {
            self.end(QueryStatus::Failed)
        });
        instructions
    }

    fn end(&mut self, status: QueryStatus) -> Vec<Instruction> {
        let Some(id) = self.running().map(|request| request.id) else { return Vec::new() };
        self.remove(id);
        vec![Instruction::Tell(id, QueryUpdate::Ended(status))]
    }
}

fn is_move(request: &Request) -> bool {
    matches!(request.task, Task::Move(_))
}
