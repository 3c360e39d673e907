//! `kalah puzzles`: generates and verifies the lists of puzzles.

mod course;
mod dailies;
mod packs;
mod search;

use std::{
    io::{Write, stdout},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use clap::{Subcommand, ValueEnum};
use fastrand::Rng;
use mancala::{
    coach::{
        self,
        puzzle::{Motif, Puzzle},
        search::{course_maker, puzzle_maker},
    },
    engine::{Engine, tables::size::Size},
    rules::{Rules, Variant},
};

use crate::{lines, options::Options, parallel, progress};

/// The subcommands of `kalah puzzles`.
#[derive(Subcommand)]
pub enum PuzzlesCommand {
    /// Print a new list, with puzzles from generated games
    Generate {
        #[arg(long, value_enum, default_value_t)]
        list: List,
        /// For the packs: how many puzzles to find for each theme and difficulty
        #[arg(long, value_name = "N", default_value_t = 20)]
        each: usize,
        /// For the dailies: how many weeks the list should cover
        #[arg(long, value_name = "N", default_value_t = 53)]
        weeks: usize,
    },
    /// Prove the solution and difficulty of every puzzle again
    Verify {
        #[arg(long, value_enum, default_value_t)]
        list: List,
        /// A file to verify instead of the built-in list
        file: Option<PathBuf>,
    },
}

/// A list of puzzles.
#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum List {
    #[default]
    Packs,
    Dailies,
    Course,
}

impl List {
    fn built_in(self) -> &'static str {
        match self {
            Self::Packs => packs::PUZZLES,
            Self::Dailies => dailies::DAILIES,
            Self::Course => coach::course::PUZZLES,
        }
    }

    /// Creates a listed puzzle again from its position.
    fn remake(self, puzzle: &Puzzle, engine: &mut Engine) -> Option<Puzzle> {
        let start = puzzle.solution.start();
        match (self, puzzle.motif) {
            (Self::Packs, _) => puzzle_maker::make(start, engine),
            (Self::Dailies, _) => puzzle_maker::make_daily(start, engine),
            (Self::Course, Motif::Idea(idea)) => course_maker::make(idea, start, engine),
            (Self::Course, _) => None,
        }
    }
}

pub fn run(options: Options, command: PuzzlesCommand) -> Result<()> {
    ensure!(options.rules() == Rules::STANDARD, "the puzzles are for the standard rules only");
    let engines = &mut parallel::workers(|| Engine::new(Variant::Standard, Size::WORKER));
    match command {
        PuzzlesCommand::Generate { list, each, weeks } => {
            let rng = &mut Rng::with_seed(options.repeatable_random_seed());
            let puzzles = match list {
                List::Packs => packs::generate(engines, each, rng),
                List::Dailies => dailies::generate(engines, weeks, rng),
                List::Course => course::generate(engines, rng),
            };
            Ok(puzzles?.iter().try_for_each(|puzzle| writeln!(stdout(), "{puzzle}"))?)
        }
        PuzzlesCommand::Verify { list, file: None } => {
            verify(engines, list, &lines::parse_all(list.built_in())?)
        }
        PuzzlesCommand::Verify { list, file: Some(file) } => {
            verify(engines, list, &lines::read_all(&file)?)
        }
    }
}

fn verify(engines: &mut [Engine], list: List, puzzles: &[Puzzle]) -> Result<()> {
    check_each(engines, puzzles, |engine, puzzle| list.remake(puzzle, engine))?;
    match list {
        List::Packs => {}
        List::Dailies => dailies::check_order(puzzles)?,
        List::Course => course::check_order(puzzles)?,
    }
    Ok(writeln!(stdout(), "puzzles proven: {}", puzzles.len())?)
}

/// Fails unless `remake` gives every puzzle again, exactly as it is listed.
pub fn check_each<E: Send>(
    engines: &mut [E],
    puzzles: &[Puzzle],
    remake: impl Fn(&mut E, &Puzzle) -> Option<Puzzle> + Sync,
) -> Result<()> {
    ensure!(!puzzles.is_empty(), "there are no puzzles to check");
    let bar = progress::bar("puzzles", puzzles.len());
    let faults = parallel::map(engines, puzzles, &bar, |engine, puzzle| {
        let truth = match remake(engine, puzzle) {
            Some(remade) if remade == *puzzle => return None,
            Some(remade) => remade.to_string(),
            None => "no puzzle".to_owned(),
        };
        Some(format!("{}: the proof gives {truth}", puzzle.id()))
    });
    drop(bar);
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    ensure!(faults.is_empty(), "not every puzzle is as listed:\n{}", faults.join("\n"));
    Ok(())
}
