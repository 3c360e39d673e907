//! `kalah network --game oware`: trains Oware's network, and verifies the shipped one.

use std::io::{Write, stdout};

use anyhow::{Result, ensure};
use fastrand::Rng;
use mancala::engine::{
    data::samples::positions,
    oware::{OwareEngine, endgames::Endgames, training},
    pits::Pits,
    search::network::ONE_SEED,
};

use crate::{
    network::{NetworkCommand, train_into},
    options::Options,
};

const SAMPLE: usize = 500;
/// The sample has this many seeds in play, which is more than any table used in training covers.
const SAMPLE_SEEDS: u8 = 15;
/// The network's mean error may be at most this part of the error of guessing an even split.
const MAX_RELATIVE_ERROR: f64 = 0.5;

pub fn run(options: Options, command: NetworkCommand) -> Result<()> {
    let mut rng = Rng::with_seed(options.repeatable_random_seed());
    match command {
        NetworkCommand::Train { file } => {
            train_into(&file, training::ROUNDS, |report| training::train(&mut rng, report))
        }
        NetworkCommand::Verify => verify(options, &mut rng),
    }
}

fn verify(options: Options, rng: &mut Rng) -> Result<()> {
    let (engine, endgames) = (OwareEngine::new(), Endgames::build(SAMPLE_SEEDS));
    let seeds = i32::from(SAMPLE_SEEDS);
    let (mut error, mut even_error) = (0.0, 0.0);
    for position in positions(options.rules(), SAMPLE_SEEDS..=SAMPLE_SEEDS, rng).take(SAMPLE) {
        let pits = Pits::of(&position);
        let gain = f64::from(endgames.get(pits, seeds).expect("the table covers it").likely);
        let share = f64::from(engine.network().share(pits, seeds)) / f64::from(ONE_SEED);
        error += (share - (f64::from(seeds) + gain) / 2.0).abs() / SAMPLE as f64;
        even_error += gain.abs() / 2.0 / SAMPLE as f64;
    }
    writeln!(stdout(), "mean error over {SAMPLE} positions: {error:.2} seeds")?;
    writeln!(stdout(), "mean error of an even split: {even_error:.2} seeds")?;
    ensure!(
        error <= MAX_RELATIVE_ERROR * even_error,
        "the error is above half that of an even split"
    );
    Ok(())
}
