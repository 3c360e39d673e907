//! `kalah puzzles`: makes the puzzle list, and proves it again.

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
        search::puzzle_maker::make,
    },
    engine::{Engine, book::from_south, samples::plausible_game, solver::Size},
    rules::{Rules, Side, Variant},
};

use crate::{Options, lines, parallel, progress};

const PUZZLES: &str = include_str!("../../../public/puzzles.tsv");
const GAMES_A_BATCH: usize = 500;
const MOST_BATCHES: usize = 400;
const MOST_SEEDS: u8 = 28;

#[derive(Subcommand)]
pub enum Command {
    /// Prints puzzles found in seeded plausible games
    Generate {
        /// How many to find of each theme at each grade
        #[arg(long, value_name = "N", default_value_t = 20)]
        each: usize,
    },
    /// Proves every step, grade and sentence of every puzzle again
    Verify {
        /// A list to check in place of the one built in
        file: Option<PathBuf>,
    },
}

pub fn run(options: Options, command: Command) -> Result<()> {
    ensure!(options.rules() == Rules::STANDARD, "the puzzles are for the standard rules only");
    let mut engines = parallel::workers(|| Engine::new(Variant::Standard, Size::WORKER));
    match command {
        Command::Generate { each } => generate(&mut engines, each, options.repeatable_seed()),
        Command::Verify { file: None } => verify(&mut engines, &lines::parse_all(PUZZLES)?),
        Command::Verify { file: Some(file) } => verify(&mut engines, &lines::read_all(&file)?),
    }
}

fn generate(engines: &mut [Engine], each: usize, seed: u64) -> Result<()> {
    let mut rng = Rng::with_seed(seed);
    let wanted = each * Theme::ALL.len() * Difficulty::ALL.len();
    let bar = progress::bar("puzzles", wanted);
    let mut shelves = BTreeMap::<_, Vec<Puzzle>>::new();
    let mut seen = HashSet::new();
    for _ in 0..MOST_BATCHES {
        let games: Vec<_> =
            (0..GAMES_A_BATCH).map(|_| plausible_game(Rules::STANDARD, &mut rng)).collect();
        let found =
            parallel::map(engines, &games, &indicatif::ProgressBar::hidden(), |engine, game| {
                let positions = game.history().map(|played| from_south(&played.before));
                // With most seeds stored already, or few, a puzzle would not look like a contest.
                let close = positions.filter(|it| {
                    it.seeds_in_play() <= MOST_SEEDS && it.holes().iter().all(|&seeds| seeds < 24)
                });
                close.filter_map(|position| make(position, engine)).collect::<Vec<_>>()
            });
        for puzzles in found {
            // One from a game at most, so that no puzzle is part of another.
            let has_room =
                |it: &Puzzle| shelves.get(&(it.difficulty, it.theme())).map_or(0, Vec::len) < each;
            // Other stores do not make the same pits a new puzzle.
            let pits =
                |it: &Puzzle| [Side::South, Side::North].map(|side| it.solution.start().row(side));
            if let Some(puzzle) =
                puzzles.into_iter().find(|it| has_room(it) && seen.insert(pits(it)))
            {
                shelves.entry((puzzle.difficulty, puzzle.theme())).or_default().push(puzzle);
                bar.inc(1);
            }
        }
        if seen.len() == wanted {
            break;
        }
    }
    drop(bar);
    // Easiest first, and the themes in turn within a grade.
    let mut numbered: Vec<_> =
        shelves.values().flat_map(|shelf| shelf.iter().enumerate()).collect();
    numbered.sort_by_key(|&(index, puzzle)| (puzzle.difficulty, index, puzzle.theme()));
    numbered.iter().try_for_each(|(_, puzzle)| writeln!(stdout(), "{puzzle}"))?;
    ensure!(seen.len() == wanted, "found only {} of {wanted} puzzles", seen.len());
    Ok(())
}

fn verify(engines: &mut [Engine], puzzles: &[Puzzle]) -> Result<()> {
    ensure!(!puzzles.is_empty(), "there are no puzzles to check");
    let bar = progress::bar("puzzles", puzzles.len());
    let remade =
        parallel::map(engines, puzzles, &bar, |engine, it| make(it.solution.start(), engine));
    drop(bar);
    let mut faults = 0;
    for (puzzle, remade) in
        puzzles.iter().zip(remade).filter(|(it, remade)| Some(*it) != remade.as_ref())
    {
        let truth = remade.map_or("no puzzle".to_owned(), |it| it.to_string());
        eprintln!("{}: the proof gives {truth}", puzzle.id());
        faults += 1;
    }
    ensure!(faults == 0, "puzzles that are not as listed: {faults}");
    println!("puzzles proven: {}", puzzles.len());
    Ok(())
}
