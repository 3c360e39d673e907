//! Runs the worker's current request in short steps, so that a newer request can replace it
//! between two steps.

use super::protocol::{Progress, Question, Reply, Request, Task, encode};

/// How many reviews and analyses are cached, finished or not, in case they are requested again.
const CACHED_JOBS: usize = 8;

/// The searches that answer the requests about one game.
pub trait Jobs {
    /// The state of the search that answers one request.
    type Job;

    /// Creates a job, or resumes the `cached` one. Returns `None` if the task has no answer.
    fn start(&mut self, task: &Task, cached: Option<Self::Job>) -> Option<Self::Job>;

    /// Does one step of work. Returns the encoded answer so far, and whether the job has finished.
    fn step(&mut self, job: &mut Self::Job) -> (Option<Vec<u8>>, bool);

    /// Returns why a task cannot start yet, if it cannot.
    fn obstacle_to(&self, _task: &Task) -> Option<Progress> {
        None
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
pub(super) fn encode_answer<Q: Question>(answer: &Q::Answer) -> Vec<u8> {
    encode(answer)
}

/// The worker's state: a game's searches, the current request, and a cache of earlier jobs.
pub struct JobRunner<J: Jobs> {
    pub(super) jobs: J,
    /// The current request, and its job once the first step has created one.
    current: Option<(Request, Option<J::Job>)>,
    /// Reviews and analyses that can be resumed, oldest first.
    cache: Vec<(Task, J::Job)>,
}

impl<J: Jobs> JobRunner<J> {
    pub fn new(jobs: J) -> Self {
        Self { jobs, current: None, cache: Vec::new() }
    }

    /// Replaces the current request.
    pub fn accept(&mut self, request: Request) {
        self.clear_current();
        self.current = Some((request, None));
    }

    /// Does one step of work on the current request. Returns `None` if there is no request.
    pub fn step(&mut self) -> Option<Reply> {
        let (request, job) = self.current.take()?;
        let id = request.id;
        if let Some(progress) = self.jobs.obstacle_to(&request.task) {
            self.current = Some((request, job));
            return Some(Reply { id, answer: None, progress });
        }
        let Some(mut job) = job.or_else(|| self.start_job(&request.task)) else {
            return Some(Reply { id, answer: None, progress: Progress::Finished });
        };
        let (answer, is_last) = self.jobs.step(&mut job);
        self.current = Some((request, Some(job)));
        if !is_last {
            return Some(Reply { id, answer, progress: Progress::Working });
        }
        self.clear_current();
        Some(Reply { id, answer, progress: Progress::Finished })
    }

    /// Drops the work that has been done on these tasks, so that they start again.
    pub(super) fn forget_jobs(&mut self, is_stale: impl Fn(&Task) -> bool) {
        self.cache.retain(|(task, _)| !is_stale(task));
        if let Some((request, job)) = &mut self.current {
            job.take_if(|_| is_stale(&request.task));
        }
    }

    /// Clears the current request. If it is a review or an analysis, its job is cached.
    fn clear_current(&mut self) {
        if let Some((Request { task, .. }, Some(job))) = self.current.take()
            && matches!(task, Task::Analyse(_) | Task::Review(_))
        {
            if self.cache.len() == CACHED_JOBS {
                self.cache.remove(0);
            }
            self.cache.push((task, job));
        }
    }

    fn start_job(&mut self, task: &Task) -> Option<J::Job> {
        let index = self.cache.iter().position(|(earlier, _)| is_same_work(earlier, task));
        let cached = index.map(|index| self.cache.remove(index).1);
        self.jobs.start(task, cached)
    }
}
