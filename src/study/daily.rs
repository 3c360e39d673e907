//! Which day's puzzle is on the page, and what a puzzle counts for.

use crate::{
    links::route::Pick,
    record::progress::{Milestone, Progress},
    rules::Position,
};

/// The day to show once the date has changed from `was_today` to `today`. Midnight takes away no
/// puzzle that the player may still be working at.
pub fn day_after_midnight(shown: u32, was_today: u32, today: u32, progress: &Progress) -> u32 {
    let is_in_hand = !progress.daily(shown).solved && shown + 1 == today;
    if shown == was_today && !is_in_hand { today } else { shown }
}

/// While a day's puzzle is begun or no longer today's, its link names the day, so that a reload
/// keeps it.
pub fn link_to(day: u32, today: u32, progress: &Progress) -> Pick {
    let is_in_hand = progress.has_begun(day) && !progress.daily(day).solved;
    if day == today && !is_in_hand { Pick::Daily } else { Pick::Day(day) }
}

/// Where a puzzle's results go in the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleKey {
    start: Position,
    /// The day that it counts for, if any.
    pub day: Option<u32>,
}

impl PuzzleKey {
    pub fn of(start: Position) -> Self {
        Self { start, day: None }
    }

    /// `day` is the day whose puzzle it is, and `opened_on` the day that it was put on the page.
    pub fn new(start: Position, day: Option<u32>, opened_on: u32, progress: &Progress) -> Self {
        Self { start, day: day.filter(|&day| progress.counts_for_its_day(day, opened_on)) }
    }

    /// A puzzle that stays open counts for its day until the end of the next.
    pub fn as_of(self, today: u32) -> Self {
        Self { day: self.day.filter(|&day| today.saturating_sub(day) <= 1), ..self }
    }

    /// A day's puzzle is solved anew on its day, even by one who has met it in a pack.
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
