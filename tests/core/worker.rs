//! The worker's jobs, and the scheduler that shares it.

use mancala::{
    engine::levels::Level,
    rules::{Game, Variant},
    worker::{
        jobs::JobRunner,
        protocol::{
            self, AnalysePosition, ChooseMove, FindHint, JudgeMove, Question, Reply, Request,
            ReviewGame, Task,
        },
        scheduler::{Instruction, QueryStatus, QueryUpdate, Scheduler, Urgency, WorkerEvent},
    },
};

use crate::support::*;

/// Sends a request as the page does, and takes the first reply.
fn send(worker: &mut JobRunner, id: u32, task: Task) -> Reply {
    worker.accept(protocol::decode(&protocol::encode(&Request { id, task })).unwrap());
    protocol::decode(&protocol::encode(&worker.step().unwrap())).unwrap()
}

/// The first answer, and whether it is the last.
pub fn ask<Q: Question>(worker: &mut JobRunner, question: Q) -> (Option<Q::Answer>, bool) {
    let reply = send(worker, 7, question.task());
    assert_eq!(reply.id, 7);
    (reply.answer.map(|bytes| protocol::decode(&bytes).unwrap()), reply.is_last)
}

fn masters_first_move() -> ChooseMove {
    ChooseMove { level: Level::Master, game: game(""), random_seed: 0 }
}

#[test]
fn a_new_request_replaces_the_workers_job() {
    let mut worker = JobRunner::default();
    let vast = Game::set_up(position("<6,0,0,6,6,6,6,6,6,6,6,6,6,6,6>"), Variant::Standard);
    let (analysis, is_last) = ask(&mut worker, AnalysePosition(vast));
    assert!(analysis.is_some() && !is_last);
    assert_eq!(ask(&mut worker, masters_first_move()), (Some(pit(3)), true));
    assert!(worker.step().is_none());
}

#[test]
fn a_review_that_is_stopped_at_every_slice_still_ends() {
    let whole = Game::set_up(game(&LOST[..8]).position(), Variant::Standard);
    let question = ReviewGame { game: whole.with_moves(&LOST[8..]).unwrap(), depth: 0 };
    let mut worker = JobRunner::default();
    let pauses = (0..60).find(|_| {
        assert!(send(&mut worker, 1, Task::Stop).is_last);
        ask(&mut worker, question.clone()).1
    });
    assert!(pauses > Some(0));
    let (review, is_last) = ask(&mut worker, question);
    assert_eq!((review.unwrap().unproven(), is_last), (0, true));
}

#[test]
fn a_task_without_an_answer_ends_with_nothing() {
    let mut worker = JobRunner::default();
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
    Instruction::Tell(id, QueryUpdate::Ended(status))
}

fn reply(id: u32, answer: Option<Vec<u8>>, is_last: bool) -> WorkerEvent {
    WorkerEvent::Replied(Reply { id, answer, is_last })
}

/// A scheduler whose worker has started on `task`, and that request's id.
fn working_at(task: Task) -> (Scheduler, u32) {
    let mut scheduler = Scheduler::default();
    assert_eq!(scheduler.switch(), []);
    let id = scheduler.add(task.clone(), Urgency::Now);
    assert_eq!(scheduler.switch(), [Instruction::StartWorker]);
    assert_eq!(scheduler.hear(WorkerEvent::Ready), [post(id, task)]);
    (scheduler, id)
}

fn wait(scheduler: &mut Scheduler, seconds: usize) -> Vec<Instruction> {
    (0..seconds).flat_map(|_| scheduler.tick()).collect()
}

#[test]
fn the_newest_request_runs_and_the_one_that_it_displaced_resumes() {
    let (mut scheduler, first) = working_at(hint());
    let second = scheduler.add(masters_first_move().task(), Urgency::Now);
    assert_eq!(scheduler.switch(), [post(second, masters_first_move().task())]);
    assert_eq!(scheduler.status(first), QueryStatus::Waiting);
    assert_eq!(scheduler.hear(reply(first, Some(vec![1]), true)), []);
    assert_eq!(
        scheduler.hear(reply(second, Some(vec![3]), true)),
        [Instruction::Tell(second, QueryUpdate::Answer(vec![3])), ended(second, QueryStatus::Idle)]
    );
    assert_eq!(scheduler.switch(), [post(first, hint())]);
    scheduler.remove(first);
    assert_eq!(scheduler.switch(), [post(0, Task::Stop)]);
}

#[test]
fn spare_work_waits_for_the_rest_and_a_hidden_tab_runs_only_the_computers_move() {
    let (mut scheduler, first) = working_at(masters_first_move().task());
    let running = |scheduler: &Scheduler| scheduler.running().map(|request| request.id);
    let spare = scheduler.add(hint(), Urgency::Spare);
    assert_eq!(running(&scheduler), Some(first));
    let urgent = scheduler.add(hint(), Urgency::Now);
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
fn a_silent_worker_is_slow_then_restarted_once_then_failed() {
    let (mut scheduler, id) = working_at(hint());
    assert_eq!((wait(&mut scheduler, 2), scheduler.status(id)), (vec![], QueryStatus::Working));
    assert_eq!((wait(&mut scheduler, 5), scheduler.status(id)), (vec![], QueryStatus::Slow));
    assert_eq!(scheduler.tick(), [Instruction::EndWorker, Instruction::StartWorker]);
    assert_eq!(scheduler.status(id), QueryStatus::Slow);
    assert_eq!(wait(&mut scheduler, 8), [Instruction::EndWorker, ended(id, QueryStatus::Failed)]);
    assert_eq!(scheduler.running(), None);

    scheduler.add(hint(), Urgency::Now);
    assert_eq!(scheduler.switch(), [Instruction::StartWorker]);
    assert_eq!(
        scheduler.hear(WorkerEvent::Failed),
        [Instruction::EndWorker, Instruction::StartWorker]
    );
}

#[test]
fn a_download_may_take_any_time_while_bytes_arrive() {
    let mut scheduler = Scheduler::default();
    let id = scheduler.add(hint(), Urgency::Now);
    scheduler.switch();
    for _ in 0..100 {
        assert_eq!(wait(&mut scheduler, 2), []);
        assert_eq!(scheduler.status(id), QueryStatus::Downloading);
        scheduler.hear(WorkerEvent::Downloading);
    }
    assert_eq!(scheduler.hear(WorkerEvent::Ready), [post(id, hint())]);
    assert_eq!(wait(&mut scheduler, 1), []);
}

#[test]
fn a_search_rests_after_fifty_seconds_but_the_computers_move_never_does() {
    for (task, rests) in [(hint(), true), (masters_first_move().task(), false)] {
        let (mut scheduler, id) = working_at(task);
        for _ in 0..49 {
            assert_eq!(scheduler.tick(), []);
            scheduler.hear(reply(id, None, false));
        }
        assert_eq!(
            scheduler.tick(),
            Vec::from_iter(rests.then(|| ended(id, QueryStatus::Resting)))
        );
    }
}
