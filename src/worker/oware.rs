//! The jobs of the worker that plays and coaches Oware.

use super::{
    jobs::{Jobs, encode_answer},
    protocol::{AnalysePosition, ChooseMove, FindHint, JudgeMove, ReviewGame, Task},
};
use crate::{
    coach::search::oware::{Analyst, Reviewer, hint, judge_try},
    engine::oware::OwareEngine,
};

/// The state of the search that answers one request.
pub enum Job {
    /// The encoded answer of a search that took a single step.
    Answered(Vec<u8>),
    Analyse(Analyst),
    Review(Reviewer),
}

impl Jobs for OwareEngine {
    type Job = Job;

    fn start(&mut self, task: &Task, cached: Option<Job>) -> Option<Job> {
        cached.or_else(|| {
            Some(match task {
                Task::Stop | Task::Prepare(_) => return None,
                Task::Move(ChooseMove { level, game, random_seed }) => {
                    let pit = self.choose(game, *level, *random_seed)?;
                    Job::Answered(encode_answer::<ChooseMove>(&pit))
                }
                Task::Hint(FindHint(game)) => {
                    Job::Answered(encode_answer::<FindHint>(&hint(game, self)?))
                }
                Task::Judge(JudgeMove { game, tried, instead_of }) => {
                    let judged_try = judge_try(game, *tried, *instead_of, self)?;
                    Job::Answered(encode_answer::<JudgeMove>(&judged_try))
                }
                Task::Analyse(AnalysePosition(game)) => Job::Analyse(Analyst::new(game, self)),
                Task::Review(ReviewGame { game, .. }) => Job::Review(Reviewer::new(game, self)),
            })
        })
    }

    fn step(&mut self, job: &mut Job) -> (Option<Vec<u8>>, bool) {
        let (answer, is_last) = match job {
            Job::Answered(answer) => (answer.clone(), true),
            Job::Analyse(analyst) => {
                analyst.step(self);
                (encode_answer::<AnalysePosition>(&analyst.analysis()), analyst.is_done())
            }
            Job::Review(reviewer) => {
                reviewer.step(self);
                (encode_answer::<ReviewGame>(reviewer.review()), reviewer.review().is_done)
            }
        };
        (Some(answer), is_last)
    }
}
