//! `kalah book`: builds and verifies Master's opening books.

mod build;

use std::{num::NonZeroUsize, path::PathBuf};

use self::build::{BookBuilder, Seat};
use anyhow::Result;
use clap::Subcommand;
use mancala::{
    engine::{
        Engine,
        data::book::{self, BookEntry},
        search::root::{Goal, Root},
    },
    rules::{Pit, Position},
};

use crate::{
    options::Options,
    resources::Resources,
    verify::{self, Verifiable},
};

/// The subcommands of `kalah book`.
#[derive(Subcommand)]
pub enum BookCommand {
    /// Estimate a book's size and building time from a sample of its positions
    Estimate {
        /// Whether Master moves first or second
        seat: Seat,
        /// How many positions to sample at each move
        #[arg(long, value_name = "N", default_value = "30")]
        walks: NonZeroUsize,
    },
    /// Build a book for the given house rules into FILE, resuming from the entries already there
    Build {
        /// Whether Master moves first or second
        seat: Seat,
        /// The book file to write
        file: PathBuf,
    },
    /// Prove the margin and moves of every entry again, for the given capture rule
    Verify(verify::VerifyArguments),
}

pub fn run(options: Options, resources: Resources, command: BookCommand) -> Result<()> {
    let builder = || BookBuilder::new(options.rules(), resources);
    match command {
        BookCommand::Estimate { seat, walks } => {
            builder()?.estimate(seat, walks.get(), options.repeatable_random_seed())
        }
        BookCommand::Build { seat, file } => builder()?.build(seat, &file),
        BookCommand::Verify(arguments) => {
            let built_in = book::all(options.variant()).concat();
            verify::run::<BookEntry>(options, resources, arguments, &built_in)
        }
    }
}

impl Verifiable for BookEntry {
    const PLURAL: &str = "entries";

    fn position(&self) -> Position {
        self.position
    }

    fn fault(&self, engine: &mut Engine) -> Option<String> {
        let Self { position, margin, pits } = self;
        let Some(margin) = margin else { return missed_win(*position, pits, engine) };
        let root = engine.solve(*position, Goal::AllBest);
        let exact = root.margin(root.best_lower_bound());
        if exact != *margin {
            return Some(format!("the margin is {exact}, not {margin}"));
        }
        let wrong = pits
            .iter()
            .find(|&&pit| root.candidate(pit).is_none_or(|it| it.low < root.best_lower_bound()));
        wrong.map(|pit| format!("pit {pit} does not keep the margin of {margin}"))
    }
}

/// Describes the first of `pits` that does not win, if there is one.
fn missed_win(position: Position, pits: &[Pit], engine: &mut Engine) -> Option<String> {
    let root = Root::unexplored(position, engine.variant());
    let share = root.share_for(1);
    let mut wins = |pit: Pit| {
        let proof = root.candidate(pit).map(|it| engine.solver(u64::MAX).test(&it.step, share));
        proof.is_some_and(|bound| bound.is_ok_and(|it| it >= share))
    };
    pits.iter().find(|&&pit| !wins(pit)).map(|pit| format!("pit {pit} does not win"))
}
