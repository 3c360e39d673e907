//! `kalah atlas`: builds and verifies the opening atlas.

mod build;
mod likelihood;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Subcommand;
use mancala::{
    engine::{
        Engine,
        data::{atlas::AtlasEntry, file::DataFile},
        search::root::Goal,
        tables::size::Size,
    },
    rules::{Position, Rules, Variant},
};

use crate::{
    lines::printable,
    options::Options,
    resources::Resources,
    verify::{self, Verifiable},
};

/// The subcommands of `kalah atlas`.
#[derive(Subcommand)]
pub enum AtlasCommand {
    /// Build the atlas into FILE, resuming from the entries already there
    Build {
        /// The atlas file to write
        file: PathBuf,
        /// After the first five turns, add the likeliest positions until there are this many
        #[arg(long, value_name = "N", default_value_t = 0)]
        entries: usize,
    },
    /// Prove every margin in the atlas again
    Verify(verify::VerifyArguments),
}

pub fn run(options: Options, resources: Resources, command: AtlasCommand) -> Result<()> {
    ensure!(options.rules() == Rules::STANDARD, "the atlas is for the standard rules only");
    match command {
        AtlasCommand::Build { file, entries } => {
            let mut engine = resources.engine(Variant::Standard, Size::LARGEST)?;
            build::build(&mut engine, &file, entries)
        }
        AtlasCommand::Verify(arguments) => {
            verify::run::<AtlasEntry>(options, resources, arguments, DataFile::Atlas.lines())
        }
    }
}

impl Verifiable for AtlasEntry {
    const PLURAL: &str = "entries";

    fn position(&self) -> Position {
        self.position
    }

    fn fault(&self, engine: &mut Engine) -> Option<String> {
        let proven = engine.solve(self.position, Goal::Everything).atlas_entry();
        (proven != *self).then(|| format!("the proof gives {}", printable(&proven.to_string())))
    }
}
