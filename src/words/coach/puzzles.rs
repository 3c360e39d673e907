//! Puzzles: their tasks, and the line to share.

use crate::{
    coach::puzzle::{Difficulty, PackProgress, Point, Prelude, Puzzle, Theme},
    record::progress::Daily,
    rules::Pit,
    words::labels,
};

pub fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Chain => "Free turns",
        Theme::Capture => "Captures",
        Theme::Defence => "Defence",
        Theme::Ending => "Endings",
    }
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Trivial => "Warm-up",
        Difficulty::Easy => "Easy",
        Difficulty::Medium => "Medium",
        Difficulty::Hard => "Hard",
    }
}

pub(crate) fn task(puzzle: &Puzzle) -> &'static str {
    match puzzle.point {
        Point::Chain => "Find the run of free turns that wins.",
        Point::Capture { prelude: Prelude::Turn, .. } => "Set up the capture that wins.",
        Point::Capture { .. } => "Find the capture that wins.",
        Point::Rescue => "Your seeds are in danger. Find the one defence that wins.",
        Point::Sweep { .. } | Point::Finish => "Count to the end, and find the only way to win.",
    }
}

/// After a right move that is not the last.
pub(crate) fn right_step(pit: Pit) -> String {
    format!("Pit {pit} is right. Keep going.")
}

/// At once after a wrong move. [`super::trial::note`] then says why.
pub(crate) fn wrong_step(pit: Pit) -> String {
    format!("Pit {pit} does not win.")
}

/// "12 of 80 solved".
pub fn progress(progress: PackProgress) -> String {
    format!("{} of {} solved", progress.solved, progress.total)
}

/// Leads from a result to a daily puzzle that is still to do.
pub fn invitation(streak: usize) -> String {
    match streak {
        0 => labels::DAILY_PUZZLE.to_owned(),
        days => format!("{} · {days}-day streak", labels::DAILY_PUZZLE),
    }
}

/// A line about a solved daily puzzle. It names no pit and no theme.
pub fn share(date: &str, daily: Daily, streak: usize) -> String {
    let tries = daily.tries();
    match (tries, streak) {
        _ if daily.helped => format!("Mancala puzzle, {date}: solved with help."),
        (..=1, ..=1) => format!("Mancala puzzle, {date}: solved on the first try."),
        (..=1, _) => {
            format!("Mancala puzzle, {date}: solved on the first try. {streak} days in a row.")
        }
        (_, ..=1) => format!("Mancala puzzle, {date}: solved in {tries} tries."),
        _ => format!("Mancala puzzle, {date}: solved in {tries} tries. {streak} days in a row."),
    }
}
