//! The list of puzzles: packs by theme, the daily puzzle, and which puzzle to offer next.

use super::{
    entry::{ParsePuzzleError, Puzzle},
    schedule::{self, FIRST_LISTED_DAY},
};
use crate::{
    coach::theme::Theme,
    rules::{GameType, Position},
};

/// The puzzles that the puzzles page offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleList {
    /// The puzzles of all the packs, from easy to hard.
    puzzles: Vec<Puzzle>,
    /// One for each day from [`FIRST_LISTED_DAY`] on, in whole weeks.
    dailies: Vec<Puzzle>,
}

/// The number of puzzles in a pack, and how many of them are solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackProgress {
    pub solved: usize,
    pub total: usize,
}

impl PuzzleList {
    /// Parses the packs and then the dailies, with one puzzle a line and an empty line between the
    /// two lists. Any other text fails, such as an error page that a host sends instead.
    pub fn parse(text: &str) -> Result<Self, ParsePuzzleError> {
        let mut lines = text.lines();
        let mut next_list = || {
            let listed = lines.by_ref().take_while(|line| !line.is_empty());
            let puzzles: Vec<Puzzle> = listed.map(str::parse).collect::<Result<_, _>>()?;
            if puzzles.is_empty() { Err(ParsePuzzleError) } else { Ok(puzzles) }
        };
        Ok(Self { puzzles: next_list()?, dailies: next_list()? })
    }

    /// The puzzles of all the packs.
    pub fn all(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// Finds a puzzle by its starting position, which is how links identify puzzles.
    pub fn find(&self, start: Position, game: GameType) -> Option<&Puzzle> {
        self.puzzles
            .iter()
            .find(|it| (it.solution.start(), it.solution.game_type()) == (start, game))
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

    /// The daily puzzle for `day`. After the last one, the list starts again.
    pub fn daily(&self, day: u32) -> Option<&Puzzle> {
        match day.checked_sub(FIRST_LISTED_DAY) {
            Some(days) => self.dailies.get(days as usize % self.dailies.len()),
            None => schedule::from_packs(&self.puzzles, day),
        }
    }

    /// The easiest unsolved puzzle of any pack.
    pub fn easiest_unsolved(&self, solved: &[String]) -> Option<&Puzzle> {
        self.puzzles.iter().find(|it| !solved.contains(&it.id()))
    }
}
