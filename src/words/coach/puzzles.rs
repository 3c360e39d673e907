//! The text of puzzles: themes, grades, tasks and progress.

use crate::{
    coach::{
        idea::Idea,
        puzzle::{Difficulty, Motif, PackProgress, Preparation, Puzzle, Theme},
    },
    rules::Pit,
    say,
};

pub fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Chain => say!("puzzles-theme-chain"),
        Theme::Capture => say!("puzzles-theme-capture"),
        Theme::Defence => say!("puzzles-theme-defence"),
        Theme::Ending => say!("puzzles-theme-ending"),
        Theme::Oware => say!("game-oware"),
    }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Trivial => say!("puzzles-difficulty-trivial"),
        Difficulty::Easy => say!("puzzles-difficulty-easy"),
        Difficulty::Medium => say!("puzzles-difficulty-medium"),
        Difficulty::Hard => say!("puzzles-difficulty-hard"),
    }
}

pub(crate) fn task(puzzle: &Puzzle) -> String {
    let task = match puzzle.motif {
        Motif::Chain => say!("task-chain"),
        Motif::Capture { preparation: Preparation::Turn, .. } => say!("task-set-up"),
        Motif::Capture { .. } => say!("task-capture"),
        Motif::Rescue => say!("task-rescue"),
        Motif::Sweep { .. } | Motif::Finish => say!("task-ending"),
        Motif::Race => return say!("task-race", count = puzzle.solution.pits().len().div_ceil(2)),
        Motif::Idea(idea) => task_for(idea),
    };
    task.to_owned()
}

fn task_for(idea: Idea) -> &'static str {
    match idea {
        Idea::CountToTheStore => say!("task-free-turn"),
        Idea::NearestFirst => say!("task-chain"),
        Idea::SpoilTheirFreeTurn => say!("task-spoil"),
        Idea::TakeThePile | Idea::GoRound => say!("task-capture"),
        Idea::GuardThePile => say!("task-rescue"),
        Idea::StarveThem | Idea::GoOutAhead => say!("task-ending"),
        Idea::RideTheRelay => say!("task-relay"),
        Idea::BlockTheirRelay => say!("task-block"),
        _ => say!("task-winning-move"),
    }
}

/// The response to a right move that does not yet complete the solution.
pub(crate) fn right_step(pit: Pit) -> String {
    say!("step-right", pit)
}

/// The immediate response to a wrong move. The explanation follows once the engine has judged it.
pub(crate) fn wrong_step(pit: Pit) -> String {
    say!("step-wrong", pit)
}

/// For example, "12 of 80 solved".
pub fn progress(progress: PackProgress) -> String {
    say!("pack-progress", solved = progress.solved, total = progress.total)
}
