//! Runs a request a slice at a time, so that a newer one can take its place between slices.

use super::protocol::{
    AnalysePosition, ChooseMove, FindHint, JudgeMove, Prepare, Question, Reply, Request,
    ReviewGame, Task, encode,
};
use crate::{
    coach::search::{Analyst, Hinter, Reviewer, TryJudge},
    engine::{Engine, levels::MoveChooser, tables::size::Size},
    rules::{Game, Position, Variant},
};

/// Enough for any position of up to [`QUICK_START_SEEDS`], and far sooner built than the full size.
const QUICK_START: Size = Size { endgame_seeds: 13, ..Size::WORKER };
const QUICK_START_SEEDS: u8 = 32;
/// How many reviews and analyses are kept, finished or not, in case they are asked for again.
const KEPT_JOBS: usize = 8;

enum Job {
    Move(MoveChooser),
    Hint(Hinter),
    Judge(TryJudge),
    Analyse(Analyst),
    Review(Reviewer),
}

impl Job {
    /// The answer after one more slice of work, and whether that is the last.
    fn step(&mut self, engine: &mut Engine) -> (Option<Vec<u8>>, bool) {
        let answer = match self {
            Self::Move(chooser) => chooser.step(engine).as_ref().map(answer_to::<ChooseMove>),
            Self::Hint(hinter) => hinter.step(engine).as_ref().map(answer_to::<FindHint>),
            Self::Judge(try_judge) => try_judge.step(engine).as_ref().map(answer_to::<JudgeMove>),
            Self::Analyse(analyst) => {
                if !analyst.is_done() {
                    analyst.step(engine);
                }
                return (Some(answer_to::<AnalysePosition>(analyst.analysis())), analyst.is_done());
            }
            Self::Review(reviewer) => {
                if !reviewer.review().is_done {
                    reviewer.step(engine);
                }
                let review = reviewer.review();
                return (Some(answer_to::<ReviewGame>(review)), review.is_done);
            }
        };
        let is_last = answer.is_some();
        (answer, is_last)
    }
}

/// A deeper review goes on from a shallower one.
fn is_same_work(earlier: &Task, task: &Task) -> bool {
    match (earlier, task) {
        (Task::Review(earlier), Task::Review(review)) => earlier.game == review.game,
        _ => earlier == task,
    }
}

/// The compiler holds each job to the type that its asker will decode.
fn answer_to<Q: Question>(answer: &Q::Answer) -> Vec<u8> {
    encode(answer)
}

pub struct JobRunner {
    engine: Engine,
    /// The request under way, and its job once that has begun.
    current: Option<(Request, Option<Job>)>,
    /// The oldest first.
    kept: Vec<(Task, Job)>,
}

impl Default for JobRunner {
    fn default() -> Self {
        let engine = Engine::new(Variant::Standard, QUICK_START);
        Self { engine, current: None, kept: Vec::new() }
    }
}

impl JobRunner {
    /// Sets aside any work under way, and tells whether there was none.
    pub fn accept(&mut self, request: Request) -> bool {
        let was_idle = self.current.is_none();
        self.set_aside();
        self.current = Some((request, None));
        was_idle
    }

    /// Does one slice of work, if there is any.
    pub fn step(&mut self) -> Option<Reply> {
        let (request, job) = self.current.take()?;
        let id = request.id;
        let Some(mut job) = job.or_else(|| self.begin(&request.task)) else {
            return Some(Reply { id, answer: None, is_last: true });
        };
        let (answer, is_last) = job.step(&mut self.engine);
        self.current = Some((request, Some(job)));
        if is_last {
            self.set_aside();
        }
        Some(Reply { id, answer, is_last })
    }

    fn set_aside(&mut self) {
        if let Some((request, Some(job @ (Job::Analyse(_) | Job::Review(_))))) = self.current.take()
        {
            if self.kept.len() == KEPT_JOBS {
                self.kept.remove(0);
            }
            self.kept.push((request.task, job));
        }
    }

    /// `None` if the task has no answer.
    fn begin(&mut self, task: &Task) -> Option<Job> {
        let kept = self.kept.iter().position(|(earlier, _)| is_same_work(earlier, task));
        let kept = kept.map(|index| self.kept.remove(index).1);
        match task {
            Task::Stop => None,
            Task::Prepare(Prepare(game)) => {
                self.engine_for(game, Position::MAX_SEEDS).solver(0);
                None
            }
            Task::Move(ChooseMove { level, game, random_seed }) => {
                // Always the full size, so that a move does not depend on what came before it.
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
                kept.or_else(|| Some(Job::Analyse(Analyst::new(game.position()))))
            }
            Task::Review(ReviewGame { game, depth }) => {
                let engine = self.engine_for(game, game.start().seeds_in_play());
                let mut reviewer = match kept {
                    Some(Job::Review(reviewer)) => reviewer,
                    _ => Reviewer::new(game, engine),
                };
                reviewer.deepen(*depth);
                Some(Job::Review(reviewer))
            }
        }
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
