//! All the puzzles: their packs, each day's, and which to offer next.

use super::{
    entry::{BadPuzzle, Puzzle},
    labels::{Difficulty, Theme},
};
use crate::rules::Position;

const DAYS_A_WEEK: usize = 7;
/// 1 January 1970 was a Thursday.
const DAYS_SINCE_MONDAY: usize = 3;

/// In the order of the file, which runs from easy to hard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleList {
    puzzles: Vec<Puzzle>,
}

/// How much of a pack is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackProgress {
    pub solved: usize,
    pub total: usize,
}

impl PuzzleList {
    /// Reads a puzzle a line. Any other file is refused, as when a host answers with a page.
    pub fn parse(text: &str) -> Result<Self, BadPuzzle> {
        let puzzles: Vec<Puzzle> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
        if puzzles.is_empty() { Err(BadPuzzle) } else { Ok(Self { puzzles }) }
    }

    pub fn all(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The puzzle that a link names.
    pub fn find(&self, start: Position) -> Option<&Puzzle> {
        self.puzzles.iter().find(|it| it.solution.start() == start)
    }

    /// The puzzles of a theme, from easy to hard.
    pub fn pack(&self, theme: Theme) -> impl Iterator<Item = &Puzzle> + Clone {
        self.puzzles.iter().filter(move |it| it.theme() == theme)
    }

    /// Where a puzzle comes in its pack, counted from 1.
    pub fn number(&self, puzzle: &Puzzle) -> Option<usize> {
        Some(self.pack(puzzle.theme()).position(|it| it == puzzle)? + 1)
    }

    /// `solved` holds the ids of the solved puzzles.
    pub fn progress(&self, theme: Theme, solved: &[String]) -> PackProgress {
        let pack = self.pack(theme);
        PackProgress {
            total: pack.clone().count(),
            solved: pack.filter(|it| solved.contains(&it.id())).count(),
        }
    }

    /// The easiest unsolved puzzle of a pack.
    pub fn first_unsolved(&self, theme: Theme, solved: &[String]) -> Option<&Puzzle> {
        self.pack(theme).find(|it| !solved.contains(&it.id()))
    }

    /// The next unsolved puzzle in the pack of `open`, going round to its start. Never `open`
    /// itself, so `None` means that the rest of the pack is solved.
    pub fn next_unsolved(&self, open: &Puzzle, solved: &[String]) -> Option<&Puzzle> {
        let pack = self.pack(open.theme());
        let number = self.number(open).unwrap_or(0);
        let mut round = pack.clone().skip(number).chain(pack.take(number.saturating_sub(1)));
        round.find(|it| !solved.contains(&it.id()))
    }

    /// The puzzle of a day, counted from 1970 by the player's own calendar. The puzzles are cut
    /// into seven bands: Monday's is the easiest, and Sunday's the hardest.
    pub fn daily(&self, day: u32) -> Option<&Puzzle> {
        let mut worthy = self.puzzles.iter().filter(|it| it.difficulty != Difficulty::Trivial);
        let band = worthy.clone().count() / DAYS_A_WEEK;
        let day = (day as usize).saturating_add(DAYS_SINCE_MONDAY);
        let week = day / DAYS_A_WEEK;
        let weekday = day % DAYS_A_WEEK;
        // The themes alternate in the list, so adding the weekday varies them through the week.
        worthy.nth(weekday * band + (week + weekday).checked_rem(band)?)
    }
}
