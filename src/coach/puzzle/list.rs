//! The list of puzzles: packs by theme, the daily puzzle, and which puzzle to offer next.

use super::{
    difficulty::Difficulty,
    entry::{ParsePuzzleError, Puzzle},
};
use crate::{coach::theme::Theme, rules::Position};

const DAYS_A_WEEK: usize = 7;
/// 1 January 1970 was a Thursday.
const DAYS_SINCE_MONDAY: usize = 3;

/// All the puzzles, in the order of the file, which runs from easy to hard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleList {
    puzzles: Vec<Puzzle>,
}

/// The number of puzzles in a pack, and how many of them are solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackProgress {
    pub solved: usize,
    pub total: usize,
}

impl PuzzleList {
    /// Parses one puzzle from each line. Any other text fails, such as an HTML error page that a
    /// host sends instead of the file.
    pub fn parse(text: &str) -> Result<Self, ParsePuzzleError> {
        let puzzles: Vec<Puzzle> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
        if puzzles.is_empty() { Err(ParsePuzzleError) } else { Ok(Self { puzzles }) }
    }

    pub fn all(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// Finds a puzzle by its starting position, which is how links identify puzzles.
    pub fn find(&self, start: Position) -> Option<&Puzzle> {
        self.puzzles.iter().find(|it| it.solution.start() == start)
    }

    /// The puzzles of a theme, from easy to hard.
    pub fn pack(&self, theme: Theme) -> impl Iterator<Item = &Puzzle> + Clone {
        self.puzzles.iter().filter(move |it| it.theme() == theme)
    }

    /// The puzzle's place in its pack, counted from 1.
    pub fn number(&self, puzzle: &Puzzle) -> Option<usize> {
        Some(self.pack(puzzle.theme()).position(|it| it == puzzle)? + 1)
    }

    /// `solved` contains the ids of the solved puzzles.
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

    /// The next unsolved puzzle after `open` in its pack, wrapping round to the start. This never
    /// returns `open` itself, so `None` means that the rest of the pack is solved.
    pub fn next_unsolved(&self, open: &Puzzle, solved: &[String]) -> Option<&Puzzle> {
        let pack = self.pack(open.theme());
        let number = self.number(open).unwrap_or(0);
        let mut round = pack.clone().skip(number).chain(pack.take(number.saturating_sub(1)));
        round.find(|it| !solved.contains(&it.id()))
    }

    /// The daily puzzle for `day`, which counts days since 1970 in the player's time zone. The
    /// non-trivial puzzles are split into seven bands, from the easiest for Monday to the hardest
    /// for Sunday.
    pub fn daily(&self, day: u32) -> Option<&Puzzle> {
        let mut eligible = self.puzzles.iter().filter(|it| it.difficulty != Difficulty::Trivial);
        let band = eligible.clone().count() / DAYS_A_WEEK;
        let day = (day as usize).saturating_add(DAYS_SINCE_MONDAY);
        let week = day / DAYS_A_WEEK;
        let weekday = day % DAYS_A_WEEK;
        // The themes alternate in the list, so adding the weekday varies them through the week.
        eligible.nth(weekday * band + (week + weekday).checked_rem(band)?)
    }
}
