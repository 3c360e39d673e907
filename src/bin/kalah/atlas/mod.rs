//! `kalah atlas`: builds the opening atlas, and proves it again.

mod build;
mod likelihood;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Subcommand;
use mancala::{
    engine::{
        Engine,
        atlas::{self, Entry},
        root::Goal,
        solver::Size,
    },
    rules::{Position, Rules, Variant},
};

use crate::{
    Options, Resources,
    check::{self, Claim},
    lines::printable,
};

#[derive(Subcommand)]
pub enum Command {
    /// Builds the atlas into FILE, carrying on from the entries already there
    Build {
        file: PathBuf,
        /// After the first four turns, add the likeliest decisions until there are this many
        #[arg(long, value_name = "N", default_value_t = 0)]
        entries: usize,
    },
    /// Proves every margin again
    Verify(check::Arguments),
}

pub fn run(options: Options, resources: Resources, command: Command) -> Result<()> {
    ensure!(options.rules() == Rules::STANDARD, "the atlas is for the standard rules only");
    match command {
        Command::Build { file, entries } => {
            build::build(&mut resources.engine(Variant::Standard, Size::LARGEST)?, &file, entries)
        }
        Command::Verify(arguments) => {
            check::run::<Entry>(options, resources, arguments, atlas::LINES)
        }
    }
}

impl Claim for Entry {
    const PLURAL: &str = "entries";

    fn position(&self) -> Position {
        self.position
    }

    fn fault(&self, engine: &mut Engine) -> Option<String> {
        let proven = Self::of(&engine.solve(self.position, Goal::Everything));
        (proven != *self).then(|| format!("the proof gives {}", printable(&proven.to_string())))
    }
}
