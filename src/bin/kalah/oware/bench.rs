//! `kalah bench --game oware`: measures the nodes and time of Master's moves at each stage of the
//! game. The node counts repeat exactly, so they also reveal any change to the search.

use std::{
    io::{Write, stdout},
    time::Instant,
};

use anyhow::Result;
use fastrand::Rng;
use mancala::{
    engine::{
        data::samples::{STAGES, positions},
        levels::Level,
        oware::OwareEngine,
    },
    rules::Game,
};

use crate::options::Options;

const POSITIONS: usize = 10;

pub fn run(options: Options) -> Result<()> {
    writeln!(stdout(), "stage\tpositions\tnodes\tseconds")?;
    let started = Instant::now();
    let mut engine = OwareEngine::new();
    writeln!(stdout(), "endgames\t0\t0\t{:.3}", started.elapsed().as_secs_f64())?;

    let mut rng = Rng::with_seed(options.repeatable_random_seed());
    for (stage, seeds) in STAGES {
        let sample = Vec::from_iter(positions(options.rules(), seeds, &mut rng).take(POSITIONS));
        let (started, nodes_before) = (Instant::now(), engine.nodes());
        for position in sample {
            engine.choose(&Game::set_up(position, options.variant()), Level::Master, 1);
        }
        let (nodes, seconds) = (engine.nodes() - nodes_before, started.elapsed().as_secs_f64());
        writeln!(stdout(), "{stage}\t{POSITIONS}\t{nodes}\t{seconds:.3}")?;
    }
    Ok(())
}
