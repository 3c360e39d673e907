//! All the puzzles: today's, those that a filter lets through, and which to offer next.

use super::puzzle::{Difficulty, Puzzle, Theme};
use crate::rules::Position;

/// `None` lets every puzzle through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
}

/// A puzzle is known by its index here.
#[derive(Clone, Debug)]
pub struct PuzzleList {
    pub puzzles: Vec<Puzzle>,
    pub daily: usize,
}

impl PuzzleList {
    /// Reads a puzzle a line. `today` counts days from 1970.
    pub fn new(lines: &str, today: u32) -> Self {
        let puzzles: Vec<Puzzle> = lines.lines().filter_map(|line| line.parse().ok()).collect();
        let mut worthy =
            (0..puzzles.len()).filter(|&index| puzzles[index].difficulty != Difficulty::Trivial);
        // A large prime stride visits every puzzle before any comes again.
        let place = (u64::from(today) * 7919).checked_rem(worthy.clone().count() as u64);
        let daily = place.and_then(|place| worthy.nth(place as usize)).unwrap_or(0);
        Self { puzzles, daily }
    }

    pub fn find(&self, start: Position) -> Option<usize> {
        self.puzzles.iter().position(|it| it.solution.start() == start)
    }

    pub fn listed(&self, filter: Filter) -> Vec<usize> {
        let admits = |puzzle: &Puzzle| {
            filter.theme.is_none_or(|theme| theme == puzzle.theme)
                && filter.difficulty.is_none_or(|difficulty| difficulty == puzzle.difficulty)
        };
        (0..self.puzzles.len()).filter(|&index| admits(&self.puzzles[index])).collect()
    }

    /// The first listed puzzle after `open` whose id is not among `solved`, or else simply the
    /// next. After today's puzzle the list starts from the top.
    pub fn next(&self, open: usize, filter: Filter, solved: &[String]) -> usize {
        let mut listed = self.listed(filter);
        let behind = listed.iter().filter(|&&index| index <= open && open != self.daily).count();
        listed.rotate_left(behind);
        let is_fresh = |index: usize| index != open && !solved.contains(&self.puzzles[index].id());
        let fresh = listed.iter().find(|&&index| is_fresh(index));
        fresh.or(listed.first()).copied().unwrap_or(open)
    }
}
