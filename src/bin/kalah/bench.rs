//! `kalah bench`: measures the nodes and time to solve sample positions from each stage of the
//! game. On one thread the node counts repeat exactly, so they also reveal any change to the
//! search.

use std::{
    io::{Write, stdout},
    time::Instant,
};

use anyhow::Result;
use fastrand::Rng;
use mancala::{
    engine::{
        Engine,
        data::samples::{STAGES, positions},
        search::root::Goal,
        tables::size::Size,
    },
    rules::{Position, Rules},
};

use crate::{options::Options, resources::Resources};

pub fn run(options: Options, resources: Resources) -> Result<()> {
    let start = Position::start(options.rules());
    let size = Size::to_solve(start.seeds_in_play());
    let mut engine = resources.one_thread_by_default().engine(options.variant(), size)?;
    writeln!(stdout(), "stage\tpositions\tnodes\tseconds")?;
    measure("endgames", &[], &mut engine)?;

    let mut rng = Rng::with_seed(options.repeatable_random_seed());
    for ((stage, seeds), count) in STAGES.into_iter().zip([1000, 200, 40, 4]) {
        let sample: Vec<_> = positions(Rules::STANDARD, seeds, &mut rng).take(count).collect();
        measure(stage, &sample, &mut engine)?;
    }
    measure("start", &[start], &mut engine)
}

fn measure(stage: &str, sample: &[Position], engine: &mut Engine) -> Result<()> {
    let started = Instant::now();
    engine.clear_proofs();
    let nodes_before = engine.solver(0).nodes();
    for &position in sample {
        engine.solve(position, Goal::Best);
    }
    let nodes = engine.solver(0).nodes() - nodes_before;
    let seconds = started.elapsed().as_secs_f64();
    Ok(writeln!(stdout(), "{stage}\t{}\t{nodes}\t{seconds:.3}", sample.len())?)
}
