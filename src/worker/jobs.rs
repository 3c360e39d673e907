//! Runs the worker's current request in short steps, so that a newer request can replace it
//! between two steps.

use std::sync::Arc;

use super::{
    downloads::{Downloads, files_for},
    protocol::{
        AnalysePosition, ChooseMove, FindHint, JudgeMove, Prepare, Progress, Question, Reply,
        Request, ReviewGame, Task, encode,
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
/// How many reviews and analyses are cached, finished or not, in case they are requested again.
const CACHED_JOBS: usize = 8;

/// The state of the search that answers one request.
enum Job {
    Move(MoveChooser),
    Hint(Hinter),
    Judge(TryJudge),
    Analyse(Analyst),
    Review(Reviewer),
}

impl Job {
    /// Does one step of work. Returns the encoded answer so far, and whether the job has finished.
    fn step(&mut self, engine: &mut Engine) -> (Option<Vec<u8>>, bool) {
        let answer = match self {
            Self::Move(chooser) => chooser.step(engine).as_ref().map(encode_answer::<ChooseMove>),
            Self::Hint(hinter) => hinter.step(engine).as_ref().map(encode_answer::<FindHint>),
            Self::Judge(try_judge) => {
                try_judge.step(engine).as_ref().map(encode_answer::<JudgeMove>)
            }
            Self::Analyse(analyst) => {
                if !analyst.is_done() {
                    analyst.step(engine);
                }
                return (
                    Some(encode_answer::<AnalysePosition>(analyst.analysis())),
                    analyst.is_done(),
                );
            }
            Self::Review(reviewer) => {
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
}

/// Whether the cached job for `earlier` can be resumed for `task`. A review's depth is ignored,
/// because a deeper review continues from a shallower one.
fn is_same_work(earlier: &Task, task: &Task) -> bool {
    match (earlier, task) {
        (Task::Review(earlier), Task::Review(review)) => earlier.game == review.game,
        _ => earlier == task,
    }
}

/// Encodes an answer. Naming `Q` makes the compiler check that the page will decode the same type.
fn encode_answer<Q: Question>(answer: &Q::Answer) -> Vec<u8> {
    encode(answer)
}

/// The worker's state: the engine, the current request, and a cache of earlier jobs.
pub struct JobRunner {
    engine: Engine,
    /// The current request, and its job once the first step has created one.
    current: Option<(Request, Option<Job>)>,
    /// Reviews and analyses that can be resumed, oldest first.
    cache: Vec<(Task, Job)>,
    downloads: Downloads,
}

impl JobRunner {
    pub fn new(data: Arc<EngineData>) -> Self {
        let engine = Engine::with_data(data, Variant::Standard, QUICK_START);
        Self { engine, current: None, cache: Vec::new(), downloads: Downloads::default() }
    }

    /// Replaces the current request. Returns the files to fetch and pass to [`Self::receive`].
    pub fn accept(&mut self, request: Request) -> Vec<DataFile> {
        let files = self.downloads.start_for(&request.task, self.engine.data());
        self.clear_current();
        self.current = Some((request, None));
        files
    }

    /// Takes a downloaded file, or `None` if its download failed. A search that began without the
    /// file starts again, because the file may well have its answer.
    pub fn receive(&mut self, file: DataFile, packed: Option<&[u8]>) {
        self.downloads.end(file);
        if packed.is_none_or(|packed| self.engine.add_data(file, packed).is_err()) {
            return;
        }
        self.cache.retain(|(task, _)| !files_for(task).contains(&file));
        if let Some((request, job)) = &mut self.current {
            job.take_if(|_| files_for(&request.task).contains(&file));
        }
    }

    pub fn is_downloading(&self) -> bool {
        self.downloads.is_busy()
    }

    /// Does one step of work on the current request. Returns `None` if there is no request.
    pub fn step(&mut self) -> Option<Reply> {
        let (request, job) = self.current.take()?;
        let id = request.id;
        if let Some(progress) = self.downloads.obstacle_to(&request.task, self.engine.data()) {
            self.current = Some((request, job));
            return Some(Reply { id, answer: None, progress });
        }
        let Some(mut job) = job.or_else(|| self.start_job(&request.task)) else {
            return Some(Reply { id, answer: None, progress: Progress::Finished });
        };
        let (answer, is_last) = job.step(&mut self.engine);
        self.current = Some((request, Some(job)));
        if !is_last {
            return Some(Reply { id, answer, progress: Progress::Working });
        }
        self.clear_current();
        Some(Reply { id, answer, progress: Progress::Finished })
    }

    /// Clears the current request. If its job is a review or an analysis, the job is cached.
    fn clear_current(&mut self) {
        if let Some((request, Some(job @ (Job::Analyse(_) | Job::Review(_))))) = self.current.take()
        {
            if self.cache.len() == CACHED_JOBS {
                self.cache.remove(0);
            }
            self.cache.push((request.task, job));
        }
    }

    /// Creates a job, or resumes a cached one. Returns `None` if the task has no answer.
    fn start_job(&mut self, task: &Task) -> Option<Job> {
        let index = self.cache.iter().position(|(earlier, _)| is_same_work(earlier, task));
        let cached = index.map(|index| self.cache.remove(index).1);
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

    /// Returns the engine, set to the game's rules and large enough for this many seeds in play.
    fn engine_for(&mut self, game: &Game, seeds: u8) -> &mut Engine {
        self.engine.set_variant(game.variant());
        if seeds > QUICK_START_SEEDS {
            self.engine.grow_to(Size::WORKER);
        }
        &mut self.engine
    }
}
