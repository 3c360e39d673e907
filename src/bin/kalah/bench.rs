//! `kalah bench`: nodes and time to solve seeded positions of each stage, and the start.

use std::time::Instant;

use fastrand::Rng;
use mancala::{
    engine::{
        pits::Pits,
        samples::{STAGES, positions},
        solver::{Size, Solver},
    },
    rules::{Position, Rules},
};

pub fn run(rules: Rules, size: Size) {
    println!("stage\tpositions\tnodes\tseconds");
    let started = Instant::now();
    let mut solver = Solver::new(rules.capture, size);
    println!("endgames\t-\t-\t{:.3}", started.elapsed().as_secs_f64());

    let mut rng = Rng::with_seed(1);
    for ((stage, seeds), count) in STAGES.into_iter().zip([1000, 200, 40, 4]) {
        let sample: Vec<_> = positions(Rules::STANDARD, seeds, &mut rng).take(count).collect();
        measure(stage, &sample, &mut solver);
    }
    measure("start", &[Position::start(rules)], &mut solver);
}

fn measure(stage: &str, sample: &[Position], solver: &mut Solver) {
    solver.forget();
    let (started, nodes_before) = (Instant::now(), solver.nodes());
    for position in sample {
        solver.share(Pits::of(position));
    }
    let (nodes, seconds) = (solver.nodes() - nodes_before, started.elapsed().as_secs_f64());
    println!("{stage}\t{}\t{nodes}\t{seconds:.3}", sample.len());
}
