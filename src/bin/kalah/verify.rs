//! The `verify` subcommands' shared code, which proves each line of a data file again without using
//! any opening data.

use std::{
    error::Error,
    io::{Write, stderr, stdout},
    num::NonZeroUsize,
    path::PathBuf,
    str::FromStr,
};

use anyhow::{Result, ensure};
use clap::Args;
use fastrand::Rng;
use mancala::{
    engine::{Engine, tables::size::Size},
    rules::Position,
};

use crate::{lines, options::Options, progress, resources::Resources};

/// With more lines than this, larger tables repay the time to build them.
const FEW_ITEMS: usize = 50;

/// The arguments of a `verify` subcommand.
#[derive(Args)]
pub struct VerifyArguments {
    /// A file to verify instead of the built-in data
    file: Option<PathBuf>,
    /// Verify only this many lines, chosen at random (see --rng)
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroUsize>,
}

/// A line of a data file, which makes a claim about a position that the solver can check.
pub trait Verifiable: FromStr<Err: Error + Send + Sync + 'static> {
    /// The plural noun for such lines in messages.
    const PLURAL: &str;

    fn position(&self) -> Position;

    /// Checks the claim, and describes the error if it is false.
    fn fault(&self, engine: &mut Engine) -> Option<String>;
}

pub fn run<C: Verifiable>(
    options: Options,
    resources: Resources,
    arguments: VerifyArguments,
    built_in: &str,
) -> Result<()> {
    let mut claims: Vec<C> =
        arguments.file.map_or_else(|| lines::parse_all(built_in), |file| lines::read_all(&file))?;
    if let Some(sample) = arguments.sample {
        Rng::with_seed(options.repeatable_random_seed()).shuffle(&mut claims);
        claims.truncate(sample.get());
    }
    ensure!(!claims.is_empty(), "there are no {} to check", C::PLURAL);
    // Late positions go first, because their cached results speed up the earlier ones.
    claims.sort_by_key(|it| it.position().seeds_in_play());
    let most_seeds = claims.last().map_or(0, |it| it.position().seeds_in_play());
    let size = if claims.len() > FEW_ITEMS {
        Size::to_solve_many(most_seeds)
    } else {
        Size::to_solve(most_seeds)
    };
    let mut engine = resources.engine(options.variant(), size)?;

    let bar = progress::bar(C::PLURAL, claims.len());
    let mut faults = 0;
    for claim in bar.wrap_iter(claims.iter()) {
        if let Some(fault) = claim.fault(&mut engine) {
            let _ = bar.suspend(|| writeln!(stderr(), "{}: {fault}", claim.position()));
            faults += 1;
        }
    }
    drop(bar);
    ensure!(faults == 0, "{} found wrong: {faults}", C::PLURAL);
    Ok(writeln!(stdout(), "{} proven: {}", C::PLURAL, claims.len())?)
}
