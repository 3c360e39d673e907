//! The calendar of daily puzzles. Days are counted from 1970, in the player's time zone.

use super::{difficulty::Difficulty, entry::Puzzle};
use crate::rules::Variant;

pub const DAYS_A_WEEK: u32 = 7;
/// 1 January 1970 was a Thursday.
const DAYS_SINCE_MONDAY: u32 = 3;
/// Monday, 4 January 2027: the day of the first line of `public/dailies.tsv`. Earlier days took
/// their puzzles from the packs.
pub const FIRST_LISTED_DAY: u32 = 20_822;
/// 25 December 2026, the day of puzzle number 1.
const FIRST_NUMBERED_DAY: u32 = 20_812;

/// The grade of each weekday's puzzle from Monday on, and the fewest decisions that it may take.
pub const WEEK_PLAN: [(Difficulty, usize); DAYS_A_WEEK as usize] = [
    (Difficulty::Easy, 2),
    (Difficulty::Easy, 2),
    (Difficulty::Medium, 2),
    (Difficulty::Medium, 3),
    (Difficulty::Medium, 3),
    (Difficulty::Hard, 3),
    (Difficulty::Hard, 3),
];

/// Monday is 0.
pub fn weekday(day: u32) -> u32 {
    (day % DAYS_A_WEEK + DAYS_SINCE_MONDAY) % DAYS_A_WEEK
}

/// The number by which players know a day's puzzle.
pub fn number(day: u32) -> u32 {
    day.saturating_sub(FIRST_NUMBERED_DAY) + 1
}

pub fn suits_weekday(puzzle: &Puzzle, weekday: usize) -> bool {
    let (difficulty, decisions) = WEEK_PLAN[weekday];
    puzzle.difficulty == difficulty && puzzle.decisions() >= decisions
}

/// The puzzle of a day before [`FIRST_LISTED_DAY`]. Kalah's puzzles that are not trivial are
/// split into seven bands, from the easiest for Monday to the hardest for Sunday.
pub(super) fn from_packs(packs: &[Puzzle], day: u32) -> Option<&Puzzle> {
    let of_kalah = packs.iter().filter(|it| it.solution.variant() == Variant::Standard);
    let mut eligible = of_kalah.filter(|it| it.difficulty != Difficulty::Trivial);
    let band = eligible.clone().count() / DAYS_A_WEEK as usize;
    let week = ((day + DAYS_SINCE_MONDAY) / DAYS_A_WEEK) as usize;
    let weekday = weekday(day) as usize;
    // The themes alternate in the list, so adding the weekday varies them through the week.
    eligible.nth(weekday * band + (week + weekday).checked_rem(band)?)
}
