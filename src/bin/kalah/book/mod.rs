//! `kalah book`: builds Master's books, and proves them again.

mod build;

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::Result;
use clap::{Subcommand, ValueEnum};
use mancala::{
    engine::{
        Engine,
        book::{self, Entry},
        root::Goal,
    },
    rules::Position,
};

use self::build::Builder;
use crate::{
    Options, Resources,
    check::{self, Claim},
};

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
        walks: NonZeroUsize,
    },
    /// Builds a book for the house rules into FILE, carrying on from the entries already there
    Build { seat: Seat, file: PathBuf },
    /// Proves the margin and moves of every entry for the capture rule again
    Verify(check::Arguments),
}

pub fn run(options: Options, resources: Resources, command: Command) -> Result<()> {
    let builder = || Builder::new(options.rules(), resources);
    match command {
        Command::Estimate { seat, walks } => {
            builder()?.estimate(seat, walks.get(), options.repeatable_seed())
        }
        Command::Build { seat, file } => builder()?.build(seat, &file),
        Command::Verify(arguments) => {
            let built_in = book::all(options.variant()).concat();
            check::run::<Entry>(options, resources, arguments, &built_in)
        }
    }
}

impl Claim for Entry {
    const PLURAL: &str = "entries";

    fn position(&self) -> Position {
        self.position
    }

    fn fault(&self, engine: &mut Engine) -> Option<String> {
        let Self { position, margin, pits } = self;
        let root = engine.solve(*position, Goal::AllBest);
        let exact = root.margin(root.assured());
        if exact != *margin {
            return Some(format!("the margin is {exact}, not {margin}"));
        }
        let wrong =
            pits.iter().find(|&&pit| root.candidate(pit).is_none_or(|it| it.low < root.assured()));
        wrong.map(|pit| format!("pit {pit} does not keep the margin of {margin}"))
    }
}
