//! `kalah book`: builds Master's books, and proves them again.

mod build;
mod verify;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::{Subcommand, ValueEnum};
use mancala::{
    engine::book::{self, Entry},
    rules::Rules,
    text,
};

use crate::Options;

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
                Some(file) => read(&file)?,
                None => parse(&[book::FIRST, book::SECOND].concat())?,
            };
            verify::verify(entries, sample, seed)
        }
    }
}

fn read(file: &Path) -> Result<Vec<Entry>> {
    let entries = fs::read(file).map_err(Into::into).and_then(|bytes| parse(&text::decode(&bytes)));
    entries.with_context(|| format!("cannot read {}", file.display()))
}

fn parse(book: &str) -> Result<Vec<Entry>> {
    let lines = (1..).zip(book.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(number, line)| line.parse().with_context(|| format!("line {number}"))).collect()
}
