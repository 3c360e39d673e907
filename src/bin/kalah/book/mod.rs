//! `kalah book`: builds Master's books, and proves them again.

mod build;
mod verify;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Subcommand, ValueEnum};
use mancala::{engine::book, rules::Rules};

use crate::{Options, lines};

/// When Master moves.
#[derive(Clone, Copy, ValueEnum)]
pub enum Seat {
    First,
    Second,
}

#[derive(Subcommand)]
pub enum Command {
    /// Guesses a book's size and cost from random walks through its tree
    Estimate {
        seat: Seat,
        #[arg(long, value_name = "N", default_value = "30")]
        walks: std::num::NonZeroUsize,
    },
    /// Builds a book into FILE, carrying on from the entries already there
    Build { seat: Seat, file: PathBuf },
    /// Proves every entry's margin and moves again
    Verify {
        /// A book to check in place of the two built in
        file: Option<PathBuf>,
        /// Check only this many entries, chosen by --rng
        #[arg(long, value_name = "N")]
        sample: Option<usize>,
    },
}

pub fn run(options: Options, command: Command) -> Result<()> {
    ensure!(options.rules() == Rules::STANDARD, "the books are for the standard rules only");
    let seed = options.repeatable_seed();
    match command {
        Command::Estimate { seat, walks } => {
            build::estimate(seat, walks.get(), seed);
            Ok(())
        }
        Command::Build { seat, file } => build::build(seat, &file),
        Command::Verify { file, sample } => {
            let entries = match file {
                Some(file) => lines::read_all(&file)?,
                None => lines::parse_all(&[book::FIRST, book::SECOND].concat())?,
            };
            verify::verify(entries, sample, seed)
        }
    }
}
