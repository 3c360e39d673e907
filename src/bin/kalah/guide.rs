//! `kalah guide`: trains the move-ordering network, and verifies that the shipped one saves nodes.

use std::{
    fs,
    io::{Write, stdout},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use fastrand::Rng;
use mancala::{
    engine::{
        Engine,
        data::{ordering_training, samples::positions, store::EngineData},
        search::{ordering_network::OrderingNetwork, root::Goal},
        tables::size::Size,
    },
    rules::{Rules, Seeds, Side, Variant},
};

use crate::{journal::cannot_write, options::Options, progress, resources::Resources};

/// The subcommands of `kalah guide`.
#[derive(Subcommand)]
pub enum GuideCommand {
    /// Train the network from scratch. Takes about ten minutes on two cores, and 4 GB
    Train {
        /// The weights file to write
        file: PathBuf,
    },
    /// Check that the built-in network saves half the nodes of a simple move ordering, or a quarter
    /// with --capture none
    Verify,
}

pub fn run(options: Options, resources: Resources, command: GuideCommand) -> Result<()> {
    let mut rng = Rng::with_seed(options.repeatable_random_seed());
    let variant = options.variant();
    ensure!(
        OrderingNetwork::trained(&EngineData::built_in(), variant).is_some(),
        "avalanche has no guide"
    );
    let GuideCommand::Train { file } = command else { return verify(variant, &mut rng) };
    // Fail before the long training run if the file cannot be written.
    fs::File::options()
        .create(true)
        .append(true)
        .open(&file)
        .with_context(|| cannot_write(&file))?;
    let bar = progress::bar("rounds", ordering_training::rounds(variant).len());
    let mut written = Ok(());
    ordering_training::train(variant, resources.threads().get(), &mut rng, |network| {
        written = fs::write(&file, network.to_bytes());
        bar.inc(1);
    });
    written.with_context(|| cannot_write(&file))
}

fn verify(variant: Variant, rng: &mut Rng) -> Result<()> {
    const SAMPLE: usize = 40;
    // Without captures a proof takes far longer, and move ordering matters less.
    let (seeds, most_percent) =
        if variant == Variant::NoCapture { (24..=28, 75) } else { (32..=36, 50) };
    let rules = Rules::of(Seeds::STANDARD, variant, Side::South);
    let sample: Vec<_> = positions(rules, seeds, rng).take(SAMPLE).collect();
    let mut engine = Engine::new(variant, Size::WORKER);
    let prove_all = |engine: &mut Engine| {
        engine.clear_proofs();
        let before = engine.solver(0).nodes();
        let shares =
            sample.iter().map(|&position| engine.solve(position, Goal::Best).best_lower_bound());
        (Vec::from_iter(shares), engine.solver(0).nodes() - before)
    };
    let (shares, guided) = prove_all(&mut engine);
    engine.solver(0).disable_ordering_network();
    let (plain_shares, plain) = prove_all(&mut engine);
    ensure!(shares == plain_shares, "the two orders give different answers");
    writeln!(stdout(), "nodes for {SAMPLE} positions: {guided} guided, {plain} plain")?;
    ensure!(guided * 100 <= plain * most_percent, "the guide saves too little");
    Ok(())
}
