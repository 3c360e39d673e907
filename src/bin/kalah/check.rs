//! Proves the lines of a data file again, taking nothing from any file on trust.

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

use crate::{Options, Resources, lines, progress};

/// For more items than this, the largest tables pay for their building.
const FEW_ITEMS: usize = 50;

#[derive(Args)]
pub struct CheckArguments {
    /// A file to check in place of the data built in
    file: Option<PathBuf>,
    /// Check only this many lines, chosen by --rng
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroUsize>,
}

/// A line that says something about a position.
pub trait Provable: FromStr<Err: Error + Send + Sync + 'static> {
    /// What such lines are called.
    const PLURAL: &str;

    fn position(&self) -> Position;

    /// How the claim is untrue, if it is.
    fn fault(&self, engine: &mut Engine) -> Option<String>;
}

pub fn run<C: Provable>(
    options: Options,
    resources: Resources,
    arguments: CheckArguments,
    built_in: &str,
) -> Result<()> {
    let mut claims: Vec<C> =
        arguments.file.map_or_else(|| lines::parse_all(built_in), |file| lines::read_all(&file))?;
    if let Some(sample) = arguments.sample {
        Rng::with_seed(options.repeatable_seed()).shuffle(&mut claims);
        claims.truncate(sample.get());
    }
    ensure!(!claims.is_empty(), "there are no {} to check", C::PLURAL);
    // The proofs of late positions shorten those of earlier ones.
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
