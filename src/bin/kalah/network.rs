//! `kalah network`: trains the value network, and verifies the shipped one against exact shares.

use std::{
    fs,
    io::{Write, stderr, stdout},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use fastrand::Rng;
use mancala::{
    engine::{
        Engine,
        data::{samples::positions, store::EngineData, value_training},
        pits::Pits,
        search::{
            network::{ONE_SEED, ValueNetwork},
            root::Goal,
        },
        tables::size::Size,
    },
    rules::{Rules, Seeds, Side, Variant},
};

use crate::{journal::cannot_write, options::Options, progress};

/// The largest acceptable mean error, in seeds. Always guessing half of the seeds in play has an
/// error of about three.
const MAX_ERROR: f64 = 1.2;

/// The subcommands of `kalah network`.
#[derive(Subcommand)]
pub enum NetworkCommand {
    /// Train the network for the given rules from scratch. Takes about ten minutes, or for Oware
    /// about 35
    Train {
        /// The weights file to write
        file: PathBuf,
    },
    /// Check the built-in network's estimates against 500 positions whose values are known
    Verify,
}

pub fn run(options: Options, command: NetworkCommand) -> Result<()> {
    let mut rng = Rng::with_seed(options.repeatable_random_seed());
    let network = ValueNetwork::trained(&EngineData::built_in(), options.variant())
        .context("avalanche has no network")?;
    match command {
        NetworkCommand::Train { file } => train_into(&file, value_training::ROUNDS, |report| {
            value_training::train(options.variant(), &mut rng, report)
        }),
        NetworkCommand::Verify => verify(options, &network, &mut rng),
    }
}

/// Runs a training of this many rounds, with a progress bar, and writes its network to `file`.
pub fn train_into(
    file: &Path,
    rounds: usize,
    train: impl FnOnce(&mut dyn FnMut(f32)) -> Box<ValueNetwork>,
) -> Result<()> {
    // Fail before the long training run if the file cannot be written.
    fs::File::options().create(true).append(true).open(file).with_context(|| cannot_write(file))?;
    let bar = progress::bar("rounds", rounds);
    let network = train(&mut |error| {
        let _ = bar.suspend(|| writeln!(stderr(), "error against the labels: {error:.3} seeds"));
        bar.inc(1);
    });
    fs::write(file, network.to_bytes()).with_context(|| cannot_write(file))
}

fn verify(options: Options, network: &ValueNetwork, rng: &mut Rng) -> Result<()> {
    const SAMPLE: usize = 500;
    let mut engine = Engine::new(options.variant(), Size::WORKER);
    let rules = Rules::of(Seeds::STANDARD, options.variant(), Side::South);
    // Without captures seeds leave play slowly, and a proof takes far longer.
    let most_seeds = if rules.variant() == Variant::NoCapture { 22 } else { 32 };
    let errors = positions(rules, 17..=most_seeds, rng).take(SAMPLE).map(|position| {
        let exact = engine.solve(position, Goal::Best).best_lower_bound() * ONE_SEED;
        (network.share(Pits::of(&position), position.seeds_in_play().into()) - exact).abs()
    });
    let error = f64::from(errors.sum::<i32>()) / f64::from(ONE_SEED) / SAMPLE as f64;
    writeln!(stdout(), "mean error over {SAMPLE} positions: {error:.2} seeds")?;
    ensure!(error <= MAX_ERROR, "the error is above {MAX_ERROR} seeds");
    Ok(())
}
