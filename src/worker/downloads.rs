//! Decides which data files the worker fetches for a task, and whether the task must wait for them.

use super::protocol::{
    AnalysePosition, ChooseMove, FindHint, JudgeMove, Prepare, Progress, ReviewGame, Task,
};
use crate::engine::data::{file::DataFile, store::EngineData};

/// The state of the worker's downloads.
#[derive(Default)]
pub(super) struct Downloads {
    under_way: Vec<DataFile>,
}

impl Downloads {
    /// Returns the files to start fetching for a new task. One that failed before is tried again.
    pub fn start_for(&mut self, task: &Task, data: &EngineData) -> Vec<DataFile> {
        let mut files = files_for(task);
        files.retain(|file| !data.has(*file) && !self.under_way.contains(file));
        self.under_way.extend(&files);
        files
    }

    /// Notes that a download has ended, whether or not it succeeded.
    pub fn end(&mut self, file: DataFile) {
        self.under_way.retain(|&other| other != file);
    }

    pub fn is_busy(&self) -> bool {
        !self.under_way.is_empty()
    }

    /// Returns why a task cannot start yet, if it cannot.
    ///
    /// A move waits, because Master's guarantee needs its book. A review waits, because its result
    /// is stored. Everything else searches meanwhile.
    pub fn obstacle_to(&self, task: &Task, data: &EngineData) -> Option<Progress> {
        let can_start = match task {
            Task::Move(ChooseMove { level, game, .. }) => level.can_move_with(data, game),
            Task::Review(_) => files_for(task).into_iter().all(|file| data.has(file)),
            Task::Stop | Task::Prepare(_) | Task::Hint(_) | Task::Analyse(_) | Task::Judge(_) => {
                true
            }
        };
        if can_start {
            None
        } else if files_for(task).iter().any(|file| self.under_way.contains(file)) {
            Some(Progress::WaitingForData)
        } else {
            Some(Progress::DataFailed)
        }
    }
}

/// The files that a task can use.
pub(super) fn files_for(task: &Task) -> Vec<DataFile> {
    match task {
        Task::Stop => Vec::new(),
        Task::Prepare(Prepare { level, game }) | Task::Move(ChooseMove { level, game, .. }) => {
            level.files_for(game)
        }
        Task::Hint(FindHint(game))
        | Task::Analyse(AnalysePosition(game))
        | Task::Review(ReviewGame { game, .. })
        | Task::Judge(JudgeMove { game, .. }) => DataFile::for_game(game),
    }
}
