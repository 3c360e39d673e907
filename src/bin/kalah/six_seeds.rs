//! `kalah six-seeds`: extracts the six-seed opening data from a long solve's proofs, and verifies
//! it.

use std::{
    collections::{HashMap, VecDeque},
    fs,
    io::{Write, stdout},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use mancala::{
    engine::{
        Engine,
        data::{bounds::Bounds, file::DataFile},
        pits::{Pits, Step},
    },
    rules::{Position, Variant},
};

use crate::{
    journal::cannot_write,
    options::Options,
    proof_file,
    resources::Resources,
    verify::{self, Verifiable},
};

/// The subcommands of `kalah six-seeds`.
#[derive(Subcommand)]
pub enum SixSeedsCommand {
    /// Copy the proven bounds that are nearest the start from PROOFS to FILE
    Take {
        /// A file written by `kalah solve --keep`
        proofs: PathBuf,
        /// The file of bounds to write
        file: PathBuf,
        /// The most entries to write
        #[arg(long, value_name = "N", default_value_t = 8000)]
        entries: usize,
    },
    /// Prove every bound again
    Verify(verify::VerifyArguments),
}

pub fn run(options: Options, resources: Resources, command: SixSeedsCommand) -> Result<()> {
    ensure!(options.variant() == Variant::Standard, "this is for the standard capture only");
    match command {
        SixSeedsCommand::Take { proofs, file, entries } => take(&proofs, &file, entries),
        SixSeedsCommand::Verify(arguments) => {
            verify::run::<Bounds>(options, resources, arguments, DataFile::SixSeeds.lines())
        }
    }
}

fn take(proofs: &Path, file: &Path, entries: usize) -> Result<()> {
    let all = proof_file::read(proofs, Variant::Standard)?;
    let mut untaken: HashMap<Pits, Bounds> = all.into_iter().map(|it| (it.pits, it)).collect();
    let row = u64::from_le_bytes([6, 6, 6, 6, 6, 6, 0, 0]);
    let mut waiting = VecDeque::from([Pits { own: row, other: row }]);
    let mut lines = Vec::new();
    while let Some(pits) = waiting.pop_front() {
        for played in pits.position().moves_by(Variant::Standard) {
            if let Some(bounds) = untaken.remove(&Pits::of(&played.after)) {
                lines.push(format!("{bounds}\n"));
                // Exactly solved positions go first, so that the best line is included however long
                // it is.
                match bounds.least == bounds.most {
                    true => waiting.push_front(bounds.pits),
                    false => waiting.push_back(bounds.pits),
                }
            }
        }
    }
    ensure!(!lines.is_empty(), "{} has no proofs of the six-seed start", proofs.display());
    lines.truncate(entries);
    lines.sort();
    fs::write(file, lines.concat()).with_context(|| cannot_write(file))?;
    Ok(writeln!(stdout(), "entries: {}", lines.len())?)
}

impl Verifiable for Bounds {
    const PLURAL: &str = "entries";

    fn position(&self) -> Position {
        self.pits.position()
    }

    fn fault(&self, engine: &mut Engine) -> Option<String> {
        let here = Step::null_move(self.pits);
        let mut reaches =
            |target| engine.solver(u64::MAX).test(&here, target).is_ok_and(|it| it >= target);
        if !reaches(self.least) {
            return Some("the margin is below its least".to_owned());
        }
        reaches(self.most + 1).then(|| "the margin is above its most".to_owned())
    }
}
