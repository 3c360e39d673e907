//! Runs a request a slice at a time, so that a newer one can take its place between slices.

use super::protocol::{Finding, Reply, Request, Task};
use crate::{
    coach::{analysis::Analyst, hint::hint, review::Reviewer},
    engine::{Engine, level::Choice, solver::Size},
    rules::{Game, Position, Variant},
};

/// Enough for any position of up to [`QUICK_START_SEEDS`], and far sooner built than the full size.
const QUICK_START: Size = Size { endgame_seeds: 13, ..Size::WORKER };
const QUICK_START_SEEDS: u8 = 32;

enum Job {
    Start(Task),
    Move(Choice),
    Analyse(Analyst),
    Review(Reviewer),
}

pub struct Worker {
    engine: Engine,
    job: Option<(u32, Job)>,
}

impl Default for Worker {
    fn default() -> Self {
        Self { engine: Engine::new(Variant::Standard, QUICK_START), job: None }
    }
}

impl Worker {
    /// Drops any work under way, and tells whether there was none.
    pub fn accept(&mut self, request: Request) -> bool {
        self.job.replace((request.id, Job::Start(request.task))).is_none()
    }

    /// Does one slice of work, if there is any.
    pub fn step(&mut self) -> Option<Reply> {
        let (id, job) = self.job.take()?;
        let (finding, rest) = self.advance(job).unwrap_or((Finding::Nothing, None));
        self.job = rest.map(|job| (id, job));
        Some(Reply { id, finding, is_last: self.job.is_none() })
    }

    /// What the slice found and what is left to do, or `None` if there is nothing to say.
    fn advance(&mut self, job: Job) -> Option<(Finding, Option<Job>)> {
        let engine = &mut self.engine;
        Some(match job {
            Job::Start(task) => return self.start(task),
            Job::Move(mut choice) => match choice.step(engine) {
                Some(pit) => (Finding::Move(pit), None),
                None => (Finding::Nothing, Some(Job::Move(choice))),
            },
            Job::Analyse(mut analyst) => {
                analyst.step(engine);
                let finding = Finding::Analysis(analyst.report(engine));
                (finding, (!analyst.is_done()).then_some(Job::Analyse(analyst)))
            }
            Job::Review(mut reviewer) => {
                reviewer.step(engine);
                let finding = Finding::Review(reviewer.review().clone());
                (finding, (!reviewer.review().is_done()).then_some(Job::Review(reviewer)))
            }
        })
    }

    fn start(&mut self, task: Task) -> Option<(Finding, Option<Job>)> {
        let job = match task {
            Task::Stop => return None,
            Task::Prepare(game) => {
                self.engine_for(&game, Position::MAX_SEEDS).solver(0);
                return None;
            }
            Task::Hint(game) => {
                let engine = self.engine_for(&game, game.position().seeds_in_play());
                return Some((Finding::Hint(hint(game.position(), engine)?), None));
            }
            Task::Move { level, game, seed } => {
                // Always the full size, so that a move does not depend on what came before it.
                self.engine_for(&game, Position::MAX_SEEDS);
                Job::Move(Choice::new(level, &game, seed)?)
            }
            Task::Analyse(game) => {
                let engine = self.engine_for(&game, game.position().seeds_in_play());
                Job::Analyse(Analyst::new(game.position(), engine))
            }
            Task::Review(game) => Job::Review(Reviewer::new(
                &game,
                self.engine_for(&game, game.start().seeds_in_play()),
            )),
        };
        self.advance(job)
    }

    /// The engine, under the game's rules and large enough for positions of this many seeds.
    fn engine_for(&mut self, game: &Game, seeds: u8) -> &mut Engine {
        self.engine.set_variant(game.variant());
        if seeds > QUICK_START_SEEDS {
            self.engine.grow_to(Size::WORKER);
        }
        &mut self.engine
    }
}
