//! Puzzles: their tasks, their points, and the line to share.

use super::phrases::free_turns;
use crate::{
    coach::puzzle::{Difficulty, PackProgress, Point, Prelude, Puzzle, Squeeze, Theme},
    record::progress::Daily,
    rules::{BySide, Pit},
    words::seeds,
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
        Point::Chain { .. } => "Find the run of free turns that wins.",
        Point::Capture { prelude: Prelude::Turn, .. } => "Set up the capture that wins.",
        Point::Capture { .. } => "Find the capture that wins.",
        Point::Rescue { .. } => "Your seeds are in danger. Find the one defence that wins.",
        Point::Sweep { .. } | Point::Finish { .. } => {
            "Count to the end, and find the only way to win."
        }
    }
}

/// After a right move that is not the last.
pub(crate) fn right_step(pit: Pit) -> String {
    format!("Pit {pit} is right. Keep going.")
}

/// At once after a wrong move. [`super::trial::leads_to`] then says why.
pub(crate) fn wrong_step(pit: Pit) -> String {
    format!("Pit {pit} does not win.")
}

/// What the solution achieves.
pub fn point(puzzle: &Puzzle) -> String {
    match puzzle.point {
        Point::Chain { run, catch } => {
            let turns = free_turns(run.free_turns);
            let stored = seeds(run.stored);
            match catch {
                Some(_) => {
                    format!("In this order you get {turns} and a capture: {stored} in one turn.")
                }
                None => format!("In this order you get {turns}: {stored} in one turn."),
            }
        }
        Point::Capture { catch, prelude } => {
            let pit = catch.pit;
            let taken = seeds(catch.seeds);
            match prelude {
                Prelude::Nothing => {
                    format!("Pit {pit} ends in an empty pit of yours, and captures {taken}.")
                }
                Prelude::FreeTurn => {
                    format!("The free turn comes first, and then pit {pit} captures {taken}.")
                }
                Prelude::Turn => format!(
                    "Your first turn threatens their pit {}, and no reply stops every capture. After the best one, pit {pit} captures {taken}.",
                    catch.pile
                ),
            }
        }
        Point::Rescue { seeds: pile } => {
            format!(
                "Your pile of {pile} was about to be captured. Now it is safe. Every other move allows a capture."
            )
        }
        Point::Sweep { swept, squeeze, by_capture, score: BySide { south, north } } => {
            let idea = idea(squeeze);
            let swept = seeds(swept);
            match by_capture {
                true => format!(
                    "{idea}A capture empties their row, so you sweep up {swept} and win {south}–{north}."
                ),
                false => format!(
                    "{idea}Your opponent runs out first, so you sweep up {swept} and win {south}–{north}."
                ),
            }
        }
        Point::Finish { stored, conceded, squeeze, score: BySide { south, north } } => {
            let idea = idea(squeeze);
            let stored = seeds(stored);
            match conceded {
                0 => format!(
                    "{idea}You store {stored} and clear the board. You win {south}–{north}."
                ),
                _ => format!(
                    "{idea}You store {stored}, and your opponent sweeps up only {conceded}. You win {south}–{north}."
                ),
            }
        }
    }
}

/// The sentence before an ending's outcome, with its space.
fn idea(squeeze: Option<Squeeze>) -> String {
    match squeeze {
        Some(Squeeze::Waits(pit)) => {
            format!("Pit {pit} is a waiting move: it stays in your row, and they must move. ")
        }
        Some(Squeeze::Starves) => "Your moves give their row no seeds to play. ".to_owned(),
        None => String::new(),
    }
}

/// "12 of 80 solved".
pub fn progress(progress: PackProgress) -> String {
    format!("{} of {} solved", progress.solved, progress.total)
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
