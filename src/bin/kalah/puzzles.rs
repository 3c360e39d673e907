//! `kalah puzzles`: generates and verifies the list of puzzles.

use std::{
    collections::{BTreeMap, HashSet},
    io::{Write, stdout},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use clap::Subcommand;
use fastrand::Rng;
use mancala::{
    coach::{
        puzzle::{Difficulty, Puzzle, Theme},
        search::puzzle_maker::{is_promising, make},
    },
    engine::{
        Engine,
        data::{samples::plausible_game, sorted::with_south_to_move},
        tables::size::Size,
    },
    rules::{Pit, Rules, Side, Variant},
};

use crate::{lines, options::Options, parallel, progress};

const PUZZLES: &str = include_str!("../../../public/puzzles.tsv");
const GAMES_PER_BATCH: usize = 500;
const MOST_BATCHES: usize = 4_000;
const MOST_SEEDS: u8 = 28;
/// At most this many puzzles in a pack may have the same solution of several moves.
const MOST_ALIKE: usize = 5;
/// At most one in this many of a pack's puzzles, rounded up, may start with the same pit, so that
/// guessing does not pay.
const FIRST_PIT_SHARE: usize = 3;

/// The subcommands of `kalah puzzles`.
#[derive(Subcommand)]
pub enum PuzzlesCommand {
    /// Print a new list: keep the puzzles that still qualify, and add more from generated games
    Generate {
        /// How many puzzles to find for each theme and difficulty
        #[arg(long, value_name = "N", default_value_t = 20)]
        each: usize,
    },
    /// Prove the solution and difficulty of every puzzle again
    Verify {
        /// A list to verify instead of the built-in one
        file: Option<PathBuf>,
    },
}

pub fn run(options: Options, command: PuzzlesCommand) -> Result<()> {
    ensure!(options.rules() == Rules::STANDARD, "the puzzles are for the standard rules only");
    let mut engines = parallel::workers(|| Engine::new(Variant::Standard, Size::WORKER));
    match command {
        PuzzlesCommand::Generate { each } => {
            generate(&mut engines, each, options.repeatable_random_seed())
        }
        PuzzlesCommand::Verify { file: None } => verify(&mut engines, &lines::parse_all(PUZZLES)?),
        PuzzlesCommand::Verify { file: Some(file) } => {
            verify(&mut engines, &lines::read_all(&file)?)
        }
    }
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
        Theme::ALL.iter().copied().filter(wants)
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

/// Prints a new list. Links and saved progress identify a puzzle by its position, so every existing
/// puzzle that still qualifies is kept.
fn generate(engines: &mut [Engine], each: usize, random_seed: u64) -> Result<()> {
    let wanted = each * Theme::ALL.len() * Difficulty::ALL.len();
    let mut packs = Packs { each, packs: BTreeMap::new() };
    // Positions that differ only in their stores count as the same puzzle.
    let pits = |it: &Puzzle| [Side::South, Side::North].map(|side| it.solution.start().row(side));
    let mut seen = HashSet::new();
    for puzzle in lines::parse_all::<Puzzle>(PUZZLES)? {
        seen.insert(pits(&puzzle));
        if let Some(remade) = make(puzzle.solution.start(), &mut engines[0]) {
            packs.try_add(&remade);
        }
    }

    let bar = progress::bar("puzzles", wanted);
    let mut rng = Rng::with_seed(random_seed);
    for _ in 0..MOST_BATCHES {
        bar.set_position(packs.len() as u64);
        if packs.len() == wanted {
            break;
        }
        for puzzles in search_games(engines, &packs, &mut rng) {
            // At most one puzzle is taken from a game, so that no puzzle is part of another.
            let taken = puzzles.iter().find(|it| !seen.contains(&pits(it)) && packs.try_add(it));
            seen.extend(taken.map(pits));
        }
    }
    drop(bar);
    let listed = packs.in_order();
    listed.iter().try_for_each(|puzzle| writeln!(stdout(), "{puzzle}"))?;
    ensure!(listed.len() == wanted, "found only {} of {wanted} puzzles", listed.len());
    Ok(())
}

/// Returns the puzzles in each of a batch of games. Solving is slow, so only promising positions
/// are tried.
fn search_games(engines: &mut [Engine], packs: &Packs, rng: &mut Rng) -> Vec<Vec<Puzzle>> {
    let games: Vec<_> =
        (0..GAMES_PER_BATCH).map(|_| plausible_game(Rules::STANDARD, rng)).collect();
    parallel::map(engines, &games, &indicatif::ProgressBar::hidden(), |engine, game| {
        let positions = game.history().map(|played| with_south_to_move(&played.before));
        // A position should look like a close contest: well into the game, with neither side at 24.
        let close = positions.filter(|it| {
            it.seeds_in_play() <= MOST_SEEDS && it.holes().iter().all(|&seeds| seeds < 24)
        });
        let likely = close.filter(|it| {
            let mut moves = it.moves_by(Variant::Standard);
            moves.any(|first| {
                packs.themes_with_room(first.pit).any(|theme| is_promising(&first, theme))
            })
        });
        likely.filter_map(|position| make(position, engine)).collect()
    })
}

fn verify(engines: &mut [Engine], puzzles: &[Puzzle]) -> Result<()> {
    ensure!(!puzzles.is_empty(), "there are no puzzles to check");
    let bar = progress::bar("puzzles", puzzles.len());
    let faults = parallel::map(engines, puzzles, &bar, |engine, puzzle| fault(puzzle, engine));
    drop(bar);
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    ensure!(faults.is_empty(), "not every puzzle is as listed:\n{}", faults.join("\n"));
    Ok(writeln!(stdout(), "puzzles proven: {}", puzzles.len())?)
}

fn fault(puzzle: &Puzzle, engine: &mut Engine) -> Option<String> {
    let truth = match make(puzzle.solution.start(), engine) {
        Some(remade) if remade == *puzzle => return None,
        Some(remade) => remade.to_string(),
        None => "no puzzle".to_owned(),
    };
    Some(format!("{}: the proof gives {truth}", puzzle.id()))
}
