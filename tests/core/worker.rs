//! The worker's jobs, and the scheduler that shares the worker among the page's requests.

use mancala::{
    engine::{data::store::EngineData, levels::Level},
    rules::{Game, Variant},
    worker::{
        jobs::{JobRunner, Jobs},
        kalah::KalahJobs,
        protocol::{
            self, AnalysePosition, ChooseMove, FindHint, JudgeMove, Progress, Question, Reply,
            Request, ReviewGame, Task,
        },
        scheduler::{Instruction, Priority, QueryStatus, QueryUpdate, Scheduler, WorkerEvent},
    },
};

use crate::support::*;

/// Sends an encoded request as the page does, and returns the first reply.
fn send(worker: &mut JobRunner<impl Jobs>, id: u32, task: Task) -> Reply {
    worker.accept(protocol::decode(&protocol::encode(&Request { id, task })).unwrap());
    protocol::decode(&protocol::encode(&worker.step().unwrap())).unwrap()
}

/// The answer after one step of work, and whether that answer is final.
pub fn ask<Q: Question>(
    worker: &mut JobRunner<impl Jobs>,
    question: Q,
) -> (Option<Q::Answer>, bool) {
    let reply = send(worker, 7, question.task());
    assert_eq!(reply.id, 7);
    (
        reply.answer.map(|bytes| protocol::decode(&bytes).unwrap()),
        reply.progress == Progress::Finished,
    )
}

fn masters_first_move() -> ChooseMove {
    ChooseMove { level: Level::Master, game: game(""), random_seed: 0 }
}

#[test]
fn a_new_request_replaces_the_workers_job() {
    let mut worker = JobRunner::new(KalahJobs::new(EngineData::built_in()));
    let six_seeds = Game::set_up(position("<6,0,0,6,6,6,6,6,6,6,6,6,6,6,6>"), Variant::Standard);
    let (analysis, is_last) = ask(&mut worker, AnalysePosition(six_seeds));
    assert!(analysis.is_some() && !is_last);
    assert_eq!(ask(&mut worker, masters_first_move()), (Some(pit(3)), true));
    assert!(worker.step().is_none());
}

#[test]
fn a_review_that_is_stopped_after_every_step_still_finishes() {
    let start = Game::set_up(game(&LOST[..8]).position(), Variant::Standard);
    let question = ReviewGame { game: start.with_moves(&LOST[8..]).unwrap(), depth: 0 };
    let mut worker = JobRunner::new(KalahJobs::new(EngineData::built_in()));
    let pauses = (0..60).find(|_| {
        assert_eq!(send(&mut worker, 1, Task::Stop).progress, Progress::Finished);
        ask(&mut worker, question.clone()).1
    });
    assert!(pauses > Some(0));
    let (review, is_last) = ask(&mut worker, question);
    assert_eq!((review.unwrap().unproven(), is_last), (0, true));
}

#[test]
fn a_task_without_an_answer_ends_with_an_empty_reply() {
    let mut worker = JobRunner::new(KalahJobs::new(EngineData::built_in()));
    assert_eq!(ask(&mut worker, FindHint(game(WON))), (None, true));
    let empty_pit = JudgeMove { game: game("3"), tried: pit(3), instead_of: None };
    assert_eq!(ask(&mut worker, empty_pit), (None, true));
}

fn hint() -> Task {
    FindHint(game("")).task()
}

fn post(id: u32, task: Task) -> Instruction {
    Instruction::Post(Request { id, task })
}

fn ended(id: u32, status: QueryStatus) -> Instruction {
    Instruction::Notify(id, QueryUpdate::Ended(status))
}

fn reply(id: u32, answer: Option<Vec<u8>>, is_last: bool) -> WorkerEvent {
    let progress = if is_last { Progress::Finished } else { Progress::Working };
    WorkerEvent::Replied(Reply { id, answer, progress })
}

/// Returns a scheduler whose worker has started on `task`, and the id of that request.
fn scheduler_running(task: Task) -> (Scheduler, u32) {
    let mut scheduler = Scheduler::default();
    assert_eq!(scheduler.switch(), []);
    let id = scheduler.add(task.clone(), Priority::Foreground);
    assert_eq!(scheduler.switch(), [Instruction::StartWorker]);
    assert_eq!(scheduler.handle_event(WorkerEvent::Ready), [post(id, task)]);
    (scheduler, id)
}

fn wait(scheduler: &mut Scheduler, seconds: usize) -> Vec<Instruction> {
    (0..seconds).flat_map(|_| scheduler.tick()).collect()
}

#[test]
fn the_newest_request_runs_and_the_interrupted_one_resumes_afterwards() {
    let (mut scheduler, first) = scheduler_running(hint());
    let second = scheduler.add(masters_first_move().task(), Priority::Foreground);
    assert_eq!(scheduler.switch(), [post(second, masters_first_move().task())]);
    assert_eq!(scheduler.status(first), QueryStatus::Waiting);
    assert_eq!(scheduler.handle_event(reply(first, Some(vec![1]), true)), []);
    assert_eq!(
        scheduler.handle_event(reply(second, Some(vec![3]), true)),
        [
            Instruction::Notify(second, QueryUpdate::Answer(vec![3])),
            ended(second, QueryStatus::Idle)
        ]
    );
    assert_eq!(scheduler.switch(), [post(first, hint())]);
    scheduler.remove(first);
    assert_eq!(scheduler.switch(), [post(0, Task::Stop)]);
}

#[test]
fn background_work_runs_last_and_a_hidden_tab_runs_only_the_computers_move() {
    let (mut scheduler, first) = scheduler_running(masters_first_move().task());
    let running = |scheduler: &Scheduler| scheduler.running().map(|request| request.id);
    let spare = scheduler.add(hint(), Priority::Background);
    assert_eq!(running(&scheduler), Some(first));
    let urgent = scheduler.add(hint(), Priority::Foreground);
    scheduler.set_hidden(true);
    assert_eq!(running(&scheduler), Some(first));
    scheduler.remove(first);
    assert_eq!(running(&scheduler), None);
    scheduler.set_hidden(false);
    assert_eq!(running(&scheduler), Some(urgent));
    scheduler.remove(urgent);
    assert_eq!(running(&scheduler), Some(spare));
}

#[test]
fn a_silent_worker_is_reported_as_slow_then_restarted_once_and_then_the_request_fails() {
    let (mut scheduler, id) = scheduler_running(hint());
    assert_eq!((wait(&mut scheduler, 2), scheduler.status(id)), (vec![], QueryStatus::Working));
    assert_eq!((wait(&mut scheduler, 5), scheduler.status(id)), (vec![], QueryStatus::Slow));
    assert_eq!(scheduler.tick(), [Instruction::StopWorker, Instruction::StartWorker]);
    assert_eq!(scheduler.status(id), QueryStatus::Slow);
    assert_eq!(wait(&mut scheduler, 8), [Instruction::StopWorker, ended(id, QueryStatus::Failed)]);
    assert_eq!(scheduler.running(), None);

    scheduler.add(hint(), Priority::Foreground);
    assert_eq!(scheduler.switch(), [Instruction::StartWorker]);
    assert_eq!(
        scheduler.handle_event(WorkerEvent::Failed),
        [Instruction::StopWorker, Instruction::StartWorker]
    );
}

#[test]
fn a_download_never_times_out_while_bytes_are_arriving() {
    let mut scheduler = Scheduler::default();
    let id = scheduler.add(hint(), Priority::Foreground);
    scheduler.switch();
    for _ in 0..100 {
        assert_eq!(wait(&mut scheduler, 2), []);
        assert_eq!(scheduler.status(id), QueryStatus::Downloading);
        scheduler.handle_event(WorkerEvent::Downloading);
    }
    assert_eq!(scheduler.handle_event(WorkerEvent::Ready), [post(id, hint())]);
    assert_eq!(wait(&mut scheduler, 1), []);
}

#[test]
fn a_search_is_paused_after_fifty_seconds_unless_it_is_for_the_computers_move() {
    for (task, is_paused) in [(hint(), true), (masters_first_move().task(), false)] {
        let (mut scheduler, id) = scheduler_running(task);
        for _ in 0..49 {
            assert_eq!(scheduler.tick(), []);
            scheduler.handle_event(reply(id, None, false));
        }
        assert_eq!(
            scheduler.tick(),
            Vec::from_iter(is_paused.then(|| ended(id, QueryStatus::Paused)))
        );
    }
}

fn no_answer_yet(id: u32, progress: Progress) -> WorkerEvent {
    WorkerEvent::Replied(Reply { id, answer: None, progress })
}

#[test]
fn a_move_that_waits_for_data_is_reported_as_a_download_until_its_search_starts() {
    let (mut scheduler, id) = scheduler_running(masters_first_move().task());
    scheduler.handle_event(no_answer_yet(id, Progress::WaitingForData));
    assert_eq!((scheduler.tick(), scheduler.status(id)), (vec![], QueryStatus::Downloading));
    scheduler.handle_event(no_answer_yet(id, Progress::Working));
    assert_eq!(scheduler.status(id), QueryStatus::Working);
}

#[test]
fn a_failed_download_of_data_is_tried_once_more_and_then_the_request_fails() {
    let (mut scheduler, id) = scheduler_running(masters_first_move().task());
    let failure = || no_answer_yet(id, Progress::DataFailed);
    assert_eq!(
        scheduler.handle_event(failure()),
        [Instruction::StopWorker, Instruction::StartWorker]
    );
    scheduler.handle_event(WorkerEvent::Ready);
    assert_eq!(
        scheduler.handle_event(failure()),
        [Instruction::StopWorker, ended(id, QueryStatus::Failed)]
    );
}
