//! Generates the packs: a list with the same number of puzzles for each theme and grade.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};
use fastrand::Rng;
use mancala::{
    coach::{
        puzzle::{Difficulty, Puzzle, Theme},
        search::puzzle_maker::{is_promising, make},
    },
    engine::Engine,
    rules::{Pit, Position, Variant},
};

use super::search::{MOST_BATCHES, pits, search_games};
use crate::{lines, progress};

pub const PUZZLES: &str = include_str!("../../../../public/puzzles.tsv");
/// At most this many puzzles in a pack may have the same solution of several moves.
const MOST_ALIKE: usize = 5;
/// At most one in this many of a pack's puzzles, rounded up, may start with the same pit, so that
/// guessing does not pay.
const FIRST_PIT_SHARE: usize = 3;

fn themes() -> impl Iterator<Item = Theme> {
    Theme::ALL.iter().copied().filter(|theme| theme.variant() == Variant::Standard)
}

/// The puzzles found so far, in one pack for each difficulty and theme.
struct Packs {
    each: usize,
    packs: BTreeMap<(Difficulty, Theme), Vec<Puzzle>>,
}

impl Packs {
    fn len(&self) -> usize {
        self.packs.values().map(Vec::len).sum()
    }

    fn has_room(&self, difficulty: Difficulty, theme: Theme, first: Pit) -> bool {
        let pack = self.packs.get(&(difficulty, theme)).map_or(&[][..], Vec::as_slice);
        let same_start = pack.iter().filter(|it| it.solution.pits()[0] == first).count();
        pack.len() < self.each && same_start < self.each.div_ceil(FIRST_PIT_SHARE)
    }

    /// Returns the themes that still have room for a puzzle that starts with this pit.
    fn themes_with_room(&self, first: Pit) -> impl Iterator<Item = Theme> {
        let wants =
            move |&theme: &Theme| Difficulty::ALL.iter().any(|&it| self.has_room(it, theme, first));
        themes().filter(wants)
    }

    /// Solving is slow, so only positions that may fill a gap are tried.
    fn is_worth_solving(&self, position: Position) -> bool {
        position
            .moves_by(Variant::Standard)
            .any(|first| self.themes_with_room(first.pit).any(|theme| is_promising(&first, theme)))
    }

    /// Adds the puzzle if its pack has room for it, and returns whether it was added.
    fn try_add(&mut self, puzzle: &Puzzle) -> bool {
        let moves = puzzle.solution.pits();
        let has_room = self.has_room(puzzle.difficulty, puzzle.theme(), moves[0]);
        let pack = self.packs.entry((puzzle.difficulty, puzzle.theme())).or_default();
        let alike = pack.iter().filter(|it| moves.len() > 1 && it.solution.pits() == moves).count();
        let fits = has_room && alike < MOST_ALIKE;
        if fits {
            pack.push(puzzle.clone());
        }
        fits
    }

    /// Returns the puzzles, easiest first. Within a difficulty the themes alternate, and short
    /// solutions come first.
    fn in_order(mut self) -> Vec<Puzzle> {
        for pack in self.packs.values_mut() {
            pack.sort_by_key(|it| it.solution.pits().len());
        }
        let mut numbered: Vec<_> =
            self.packs.into_values().flat_map(|pack| pack.into_iter().enumerate()).collect();
        numbered.sort_by_key(|(index, puzzle)| (puzzle.difficulty, *index, puzzle.theme()));
        numbered.into_iter().map(|(_, puzzle)| puzzle).collect()
    }
}

/// Returns a new list. Links and saved progress identify a puzzle by its position, so every existing
/// puzzle that still qualifies is kept.
pub fn generate(engines: &mut [Engine], each: usize, rng: &mut Rng) -> Result<Vec<Puzzle>> {
    let wanted = each * themes().count() * Difficulty::ALL.len();
    let mut packs = Packs { each, packs: BTreeMap::new() };
    let mut seen = HashSet::new();
    for puzzle in lines::parse_all::<Puzzle>(PUZZLES)? {
        seen.insert(pits(&puzzle));
        if let Some(remade) = make(puzzle.solution.start(), &mut engines[0]) {
            packs.try_add(&remade);
        }
    }

    let bar = progress::bar("puzzles", wanted);
    for _ in 0..MOST_BATCHES {
        bar.set_position(packs.len() as u64);
        if packs.len() == wanted {
            break;
        }
        for puzzles in search_games(engines, rng, |position, engine| {
            packs.is_worth_solving(position).then(|| make(position, engine))?
        }) {
            // At most one puzzle is taken from a game, so that no puzzle is part of another.
            let taken = puzzles.iter().find(|it| !seen.contains(&pits(it)) && packs.try_add(it));
            seen.extend(taken.map(pits));
        }
    }
    drop(bar);
    let listed = packs.in_order();
    ensure!(listed.len() == wanted, "found only {} of {wanted} puzzles", listed.len());
    Ok(listed)
}
