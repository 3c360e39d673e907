//! The jobs of the worker that plays and coaches Kalah.

use std::sync::Arc;

use super::{
    downloads::{Downloads, files_for},
    jobs::{JobRunner, Jobs, encode_answer},
    protocol::{
        AnalysePosition, ChooseMove, FindHint, JudgeMove, Prepare, Progress, ReviewGame, Task,
    },
};
use crate::{
    coach::search::{Analyst, Hinter, Reviewer, TryJudge},
    engine::{
        Engine,
        data::{file::DataFile, store::EngineData},
        levels::{Level, MoveChooser},
        tables::size::Size,
    },
    rules::{Game, Position, Variant},
};

/// The table size at start-up. It is enough for positions of up to [`QUICK_START_SEEDS`] seeds, and
/// is much quicker to build than the full size.
const QUICK_START: Size = Size { endgame_seeds: 13, ..Size::WORKER };
const QUICK_START_SEEDS: u8 = 32;

/// The state of the search that answers one request.
pub enum Job {
    Move(MoveChooser),
    Hint(Hinter),
    Judge(TryJudge),
    Analyse(Analyst),
    Review(Reviewer),
}

/// Kalah's engine, and the downloads of its data.
pub struct KalahJobs {
    engine: Engine,
    downloads: Downloads,
}

impl Jobs for KalahJobs {
    type Job = Job;

    fn start(&mut self, task: &Task, cached: Option<Job>) -> Option<Job> {
        match task {
            Task::Stop => None,
            Task::Prepare(Prepare { level, game }) => {
                let engine = self.engine_for(game, Position::MAX_SEEDS);
                // Only Master uses the solver's tables.
                if *level == Level::Master {
                    engine.solver(0);
                }
                None
            }
            Task::Move(ChooseMove { level, game, random_seed }) => {
                // Always use the full size, so that the move does not depend on earlier requests.
                self.engine_for(game, Position::MAX_SEEDS);
                MoveChooser::new(*level, game, *random_seed).map(Job::Move)
            }
            Task::Hint(FindHint(game)) => {
                let engine = self.engine_for(game, game.position().seeds_in_play());
                Hinter::new(game.position(), engine).map(Job::Hint)
            }
            Task::Judge(JudgeMove { game, tried, instead_of }) => {
                let engine = self.engine_for(game, game.position().seeds_in_play());
                TryJudge::new(game.position(), *tried, *instead_of, engine).map(Job::Judge)
            }
            Task::Analyse(AnalysePosition(game)) => {
                self.engine_for(game, game.position().seeds_in_play());
                cached.or_else(|| Some(Job::Analyse(Analyst::new(game.position()))))
            }
            Task::Review(ReviewGame { game, depth }) => {
                let engine = self.engine_for(game, game.start().seeds_in_play());
                let mut reviewer = match cached {
                    Some(Job::Review(reviewer)) => reviewer,
                    _ => Reviewer::new(game, engine),
                };
                reviewer.deepen(*depth);
                Some(Job::Review(reviewer))
            }
        }
    }

    fn step(&mut self, job: &mut Job) -> (Option<Vec<u8>>, bool) {
        let engine = &mut self.engine;
        let answer = match job {
            Job::Move(chooser) => chooser.step(engine).as_ref().map(encode_answer::<ChooseMove>),
            Job::Hint(hinter) => hinter.step(engine).as_ref().map(encode_answer::<FindHint>),
            Job::Judge(try_judge) => {
                try_judge.step(engine).as_ref().map(encode_answer::<JudgeMove>)
            }
            Job::Analyse(analyst) => {
                if !analyst.is_done() {
                    analyst.step(engine);
                }
                return (
                    Some(encode_answer::<AnalysePosition>(analyst.analysis())),
                    analyst.is_done(),
                );
            }
            Job::Review(reviewer) => {
                if !reviewer.review().is_done {
                    reviewer.step(engine);
                }
                let review = reviewer.review();
                return (Some(encode_answer::<ReviewGame>(review)), review.is_done);
            }
        };
        let is_last = answer.is_some();
        (answer, is_last)
    }

    fn obstacle_to(&self, task: &Task) -> Option<Progress> {
        self.downloads.obstacle_to(task, self.engine.data())
    }
}

impl JobRunner<KalahJobs> {
    /// Returns the files that a new task needs, to fetch and pass to [`Self::receive`].
    pub fn start_downloads(&mut self, task: &Task) -> Vec<DataFile> {
        self.jobs.downloads.start_for(task, self.jobs.engine.data())
    }

    /// Takes a downloaded file, or `None` if its download failed. A search that began without the
    /// file starts again, because the file may well have its answer.
    pub fn receive(&mut self, file: DataFile, packed: Option<&[u8]>) {
        self.jobs.downloads.end(file);
        if packed.is_some_and(|packed| self.jobs.engine.add_data(file, packed).is_ok()) {
            self.forget_jobs(|task| files_for(task).contains(&file));
        }
    }

    pub fn is_downloading(&self) -> bool {
        self.jobs.downloads.is_busy()
    }
}

impl KalahJobs {
    pub fn new(data: Arc<EngineData>) -> Self {
        let engine = Engine::with_data(data, Variant::Standard, QUICK_START);
        Self { engine, downloads: Downloads::default() }
    }

    /// Returns the engine, set to the game's rules and large enough for this many seeds in play.
    fn engine_for(&mut self, game: &Game, seeds: u8) -> &mut Engine {
        self.engine.set_variant(game.variant());
        if seeds > QUICK_START_SEEDS {
            self.engine.grow_to(Size::WORKER);
        }
        &mut self.engine
    }
}
