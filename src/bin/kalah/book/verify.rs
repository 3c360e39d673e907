//! Proves book entries again, taking nothing from the book on trust.

use anyhow::{Result, ensure};
use fastrand::Rng;
use mancala::{
    engine::{Engine, book::Entry, root::Goal, solver::Size},
    rules::Variant,
    text,
};

use super::build::PROVER;
use crate::{parallel, progress};

pub fn verify(mut entries: Vec<Entry>, sample: Option<usize>, seed: u64) -> Result<()> {
    if let Some(sample) = sample {
        Rng::with_seed(seed).shuffle(&mut entries);
        entries.truncate(sample);
    }
    ensure!(!entries.is_empty(), "there are no entries to check");
    let most_seeds = entries.iter().map(|it| it.position.seeds_in_play()).max().unwrap_or(0);
    let size = if entries.len() > 200 { PROVER } else { Size::to_solve(most_seeds) };
    let mut engines = parallel::workers(|| Engine::new(Variant::Standard, size));
    let bar = progress::bar("entries", entries.len());
    let faults: Vec<_> =
        parallel::map(&mut engines, &entries, &bar, fault).into_iter().flatten().collect();
    drop(bar);

    faults.iter().for_each(|fault| eprintln!("{fault}"));
    ensure!(faults.is_empty(), "found {}", text::count(faults.len(), "fault"));
    println!("entries proven: {}", entries.len());
    Ok(())
}

fn fault(engine: &mut Engine, entry: &Entry) -> Option<String> {
    let Entry { position, margin, pits } = entry;
    let root = engine.solve(*position, Goal::AllBest);
    let exact = root.margin(root.assured());
    if exact != *margin {
        return Some(format!("{position}: the margin is {exact}, not {margin}"));
    }
    let wrong =
        pits.iter().find(|&&pit| root.candidate(pit).is_none_or(|it| it.low < root.assured()));
    wrong.map(|pit| format!("{position}: pit {pit} does not keep the margin of {margin}"))
}
