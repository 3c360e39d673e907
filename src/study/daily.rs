//! Decides which day's puzzle is shown, and which day a puzzle's result is recorded for.

use crate::{
    links::route::Pick,
    record::progress::{Milestone, Progress},
    rules::Position,
};

/// Returns the day to show after the date changes from `was_today` to `today`. Yesterday's puzzle
/// stays on the page if it is unsolved, because the player may still be working on it.
pub fn day_after_midnight(shown: u32, was_today: u32, today: u32, progress: &Progress) -> u32 {
    let is_in_progress = !progress.daily(shown).solved && shown + 1 == today;
    if shown == was_today && !is_in_progress { today } else { shown }
}

/// Returns what the link to a day's puzzle should select. The link names the day if the puzzle is
/// in progress or is not today's, so that a reload keeps the same puzzle.
pub fn link_to(day: u32, today: u32, progress: &Progress) -> Pick {
    let is_in_progress = progress.has_begun(day) && !progress.daily(day).solved;
    if day == today && !is_in_progress { Pick::Daily } else { Pick::Day(day) }
}

/// The key under which a puzzle's results are saved in the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleKey {
    start: Position,
    /// The day that the puzzle counts for, if it counts as a daily puzzle.
    pub day: Option<u32>,
}

impl PuzzleKey {
    /// The key of a puzzle that does not count for any day.
    pub fn of(start: Position) -> Self {
        Self { start, day: None }
    }

    /// `day` is the day that the puzzle belongs to, and `opened_on` is the day that the player
    /// opened it.
    pub fn new(start: Position, day: Option<u32>, opened_on: u32, progress: &Progress) -> Self {
        Self { start, day: day.filter(|&day| progress.counts_for_its_day(day, opened_on)) }
    }

    /// Drops the day once it has expired. A puzzle that is left open counts for its day until the
    /// end of the following day.
    pub fn as_of(self, today: u32) -> Self {
        Self { day: self.day.filter(|&day| today.saturating_sub(day) <= 1), ..self }
    }

    /// A daily puzzle must be solved for its day, even if the player has already solved it in a
    /// pack.
    pub fn is_solved(self, progress: &Progress) -> bool {
        match self.day {
            Some(day) => progress.daily(day).solved,
            None => progress.solved.contains(&self.start.to_string()),
        }
    }

    pub fn record(self, milestone: Milestone, progress: &mut Progress) {
        if let Some(day) = self.day {
            progress.note_daily(day, milestone);
        }
        if milestone == Milestone::Solved {
            progress.solve(self.start.to_string());
        }
    }
}
