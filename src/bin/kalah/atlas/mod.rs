//! `kalah atlas`: builds the opening atlas, and proves it again.

mod build;
mod likelihood;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Subcommand;
use mancala::{
    engine::{
        Engine,
        data::atlas::{self, AtlasEntry},
        search::root::Goal,
        tables::size::Size,
    },
    rules::{Position, Rules, Variant},
};

use crate::{
    Options, Resources,
    check::{self, Provable},
    lines::printable,
};

#[derive(Subcommand)]
pub enum AtlasCommand {
    /// Builds the atlas into FILE, carrying on from the entries already there
    Build {
        file: PathBuf,
        /// After the first five turns, add the likeliest decisions until there are this many
        #[arg(long, value_name = "N", default_value_t = 0)]
        entries: usize,
    },
    /// Proves every margin again
    Verify(check::CheckArguments),
}

pub fn run(options: Options, resources: Resources, command: AtlasCommand) -> Result<()> {
    ensure!(options.rules() == Rules::STANDARD, "the atlas is for the standard rules only");
    match command {
        AtlasCommand::Build { file, entries } => {
            let mut engine = resources.engine(Variant::Standard, Size::LARGEST)?;
            build::build(&mut engine, &file, entries)
        }
        AtlasCommand::Verify(arguments) => {
            check::run::<AtlasEntry>(options, resources, arguments, atlas::LINES)
        }
    }
}

impl Provable for AtlasEntry {
    const PLURAL: &str = "entries";

    fn position(&self) -> Position {
        self.position
    }

    fn fault(&self, engine: &mut Engine) -> Option<String> {
        let proven = engine.solve(self.position, Goal::Everything).atlas_entry();
        (proven != *self).then(|| format!("the proof gives {}", printable(&proven.to_string())))
    }
}
