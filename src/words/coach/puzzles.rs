//! Puzzles: their tasks, and the line to share.

use crate::{
    coach::puzzle::{Difficulty, PackProgress, Point, Prelude, Puzzle, Theme},
    record::progress::Daily,
    rules::Pit,
    say,
    words::paragraph,
};

pub fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Chain => say!("puzzles-theme-chain"),
        Theme::Capture => say!("puzzles-theme-capture"),
        Theme::Defence => say!("puzzles-theme-defence"),
        Theme::Ending => say!("puzzles-theme-ending"),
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

pub(crate) fn task(puzzle: &Puzzle) -> &'static str {
    match puzzle.point {
        Point::Chain => say!("task-chain"),
        Point::Capture { prelude: Prelude::Turn, .. } => say!("task-set-up"),
        Point::Capture { .. } => say!("task-capture"),
        Point::Rescue => say!("task-rescue"),
        Point::Sweep { .. } | Point::Finish => say!("task-ending"),
    }
}

/// After a right move that is not the last.
pub(crate) fn right_step(pit: Pit) -> String {
    say!("step-right", pit)
}

/// At once after a wrong move. [`super::trial::note`] then says why.
pub(crate) fn wrong_step(pit: Pit) -> String {
    say!("step-wrong", pit)
}

/// "12 of 80 solved".
pub fn progress(progress: PackProgress) -> String {
    say!("pack-progress", solved = progress.solved, total = progress.total)
}

/// Leads from a result to a daily puzzle that is still to do.
pub fn invitation(streak: usize) -> String {
    match streak {
        0 => say!("daily-puzzle").to_owned(),
        count => say!("daily-invitation", count),
    }
}

/// A line about a solved daily puzzle. It names no pit and no theme.
pub fn share(date: &str, daily: Daily, streak: usize) -> String {
    let result = match daily.tries() {
        _ if daily.helped => return say!("shared-helped", date),
        ..=1 => say!("shared-first-try", date),
        tries => say!("shared-tries", date, tries),
    };
    match streak {
        ..=1 => result,
        count => paragraph(&[&result, &say!("shared-streak", count)]),
    }
}
