//! `kalah book`: builds Master's books, and proves them again.

mod build;

use std::{num::NonZeroUsize, path::PathBuf};

use self::build::BookBuilder;
use anyhow::Result;
use clap::{Subcommand, ValueEnum};
use mancala::{
    engine::{
        Engine,
        data::book::{self, BookEntry},
        search::root::{Goal, Root},
    },
    rules::{Pit, Position},
};

use crate::{
    Options, Resources,
    check::{self, Provable},
};

/// When Master moves.
#[derive(Clone, Copy, ValueEnum)]
pub enum Seat {
    First,
    Second,
}

#[derive(Subcommand)]
pub enum BookCommand {
    /// Guesses a book's size and cost from a sample of the positions at each move
    Estimate {
        seat: Seat,
        #[arg(long, value_name = "N", default_value = "30")]
        walks: NonZeroUsize,
    },
    /// Builds a book for the house rules into FILE, carrying on from the entries already there
    Build { seat: Seat, file: PathBuf },
    /// Proves the margin and moves of every entry for the capture rule again
    Verify(check::CheckArguments),
}

pub fn run(options: Options, resources: Resources, command: BookCommand) -> Result<()> {
    let builder = || BookBuilder::new(options.rules(), resources);
    match command {
        BookCommand::Estimate { seat, walks } => {
            builder()?.estimate(seat, walks.get(), options.repeatable_seed())
        }
        BookCommand::Build { seat, file } => builder()?.build(seat, &file),
        BookCommand::Verify(arguments) => {
            let built_in = book::all(options.variant()).concat();
            check::run::<BookEntry>(options, resources, arguments, &built_in)
        }
    }
}

impl Provable for BookEntry {
    const PLURAL: &str = "entries";

    fn position(&self) -> Position {
        self.position
    }

    fn fault(&self, engine: &mut Engine) -> Option<String> {
        let Self { position, margin, pits } = self;
        let Some(margin) = margin else { return missed_win(*position, pits, engine) };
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

fn missed_win(position: Position, pits: &[Pit], engine: &mut Engine) -> Option<String> {
    let root = Root::unexplored(position, engine.variant());
    let share = root.share_for(1);
    let mut wins = |pit: Pit| {
        let proof = root.candidate(pit).map(|it| engine.solver(u64::MAX).test(&it.step, share));
        proof.is_some_and(|bound| bound.is_ok_and(|it| it >= share))
    };
    pits.iter().find(|&&pit| !wins(pit)).map(|pit| format!("pit {pit} does not win"))
}
