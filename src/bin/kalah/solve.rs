//! `kalah solve`: prints the exact margins of each position, with progress and optional
//! checkpoints.

use std::{
    cell::Cell,
    collections::HashMap,
    io::{Write, stderr},
    path::PathBuf,
    process,
    sync::Arc,
};

use anyhow::Result;
use clap::Args;
use fastrand::Rng;
use indicatif::{ProgressBar, WeakProgressBar};
use mancala::{
    engine::{
        data::bounds::Bounds,
        search::{
            prover::Prover,
            root::{Goal, Root},
            solver::Solver,
        },
        tables::size::Size,
    },
    rules::Pit,
};
use serde::Serialize;

use crate::{
    answer::Format, lines::answer_each, options::Options, progress, proof_file::ProofFile,
    resources::Resources,
};

/// With fewer seeds in play, a solve is too quick to need a progress spinner.
const PROGRESS_FROM_SEEDS: u8 = 33;

/// The arguments of `kalah solve`.
#[derive(Args)]
pub struct SolveArguments {
    /// Print only the margin of the best move
    #[arg(long)]
    pub best: bool,
    /// Also print best moves by both sides to the end of the game
    #[arg(long)]
    pub line: bool,
    /// Use no opening data, and one thread unless --threads is given
    #[arg(long)]
    cold: bool,
    /// Save large proofs to FILE as they are made, and resume from those already there
    #[arg(long, value_name = "FILE")]
    pub keep: Option<PathBuf>,
    /// Search the moves in another order (see --rng), to get a second proof
    #[arg(long, requires = "cold")]
    pub reorder: bool,
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    resources: Resources,
}

/// The output for one position.
#[derive(Serialize)]
pub struct Solution {
    pub margin: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margins: Option<[Option<i32>; 6]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<String>,
}

impl Solution {
    pub fn fields(&self) -> Vec<String> {
        let margins = self.margins.map_or(vec![Some(self.margin)], Vec::from);
        let fields = margins.into_iter().map(|it| it.map(|margin| margin.to_string()));
        let line = self.line.clone().map(|line| Some(line).filter(|it| !it.is_empty()));
        fields.chain(line).map(|field| field.unwrap_or_else(|| "-".to_owned())).collect()
    }
}

pub fn run(options: Options, arguments: &SolveArguments) -> Result<()> {
    let &SolveArguments { best, line: wants_line, cold, ref keep, reorder, format, resources } =
        arguments;
    let resources = if cold { resources.one_thread_by_default() } else { resources };
    let goal = if best { Goal::Best } else { Goal::Everything };
    let opened =
        keep.as_deref().map(|file| ProofFile::open(file, options.variant())).transpose()?;
    let (proof_file, earlier) =
        opened.map(|(proof_file, earlier)| (Arc::new(proof_file), earlier)).unzip();
    let earlier = earlier.unwrap_or_default();
    let by_pits: HashMap<_, _> = earlier.iter().map(|&it| (it.pits, it)).collect();
    let find_earlier = &|pits| by_pits.get(&pits).copied();
    let is_fresh = Cell::new(true);
    let mut engine = Some(resources.engine(options.variant(), Size::to_solve(0))?);
    let mut sized_for = 0;
    answer_each(|line| {
        let position = options.position(line)?;
        let seeds = position.seeds_in_play();
        if Size::to_solve(seeds) != Size::to_solve(sized_for) && seeds > sized_for {
            // Free the old tables first, so that both sets are never allocated at once.
            engine = None;
        }
        let engine = match &mut engine {
            Some(engine) => engine,
            None => {
                sized_for = seeds;
                is_fresh.set(true);
                engine.insert(resources.engine(options.variant(), Size::to_solve(seeds))?)
            }
        };
        let spinner =
            if seeds >= PROGRESS_FROM_SEEDS { progress::spinner() } else { ProgressBar::hidden() };
        let report = |root: &Root| {
            if wants_line && root.has_reached(Goal::Best) {
                record_proof(root.bounds(), proof_file.as_deref(), &spinner.downgrade());
            }
            spinner.set_message(match root.position() == position {
                true => progress_message(root, goal),
                false => "following the best line".to_owned(),
            });
        };
        let prepare = |solver: &mut Solver| {
            if is_fresh.take() {
                earlier.iter().for_each(|&bounds| solver.learn(bounds));
                if reorder {
                    solver.reorder(&mut Rng::with_seed(options.repeatable_random_seed()));
                }
            }
            let (proof_file, spinner) = (proof_file.clone(), spinner.downgrade());
            solver.on_proof(move |bounds| record_proof(bounds, proof_file.as_deref(), &spinner));
        };
        let mut prover = Prover {
            engine,
            uses_opening_data: !cold,
            find_earlier,
            prepare: &prepare,
            report: &report,
        };
        let root = prover.solve(position, goal);
        let solution = Solution {
            margin: root.margin(root.best_lower_bound()),
            margins: (!best).then(|| root.atlas_entry().margins),
            line: wants_line.then(|| prover.best_line(root).iter().map(Pit::to_string).collect()),
        };
        format.line(position, &solution.fields(), &solution)
    })
}

/// Counts a proof in the spinner, and appends it to the proof file if there is one.
fn record_proof(bounds: Bounds, proof_file: Option<&ProofFile>, spinner: &WeakProgressBar) {
    if let Some(spinner) = spinner.upgrade() {
        spinner.inc(1);
        spinner.set_prefix(format!("{} proofs; ", spinner.position()));
    }
    // Exit at once, rather than work for hours without saving checkpoints.
    if let Some(Err(error)) = proof_file.map(|proof_file| proof_file.add(bounds)) {
        let _ = writeln!(stderr(), "kalah: {error:#}");
        process::exit(1);
    }
}

/// The bounds so far, and then the estimate for the best move.
fn progress_message(root: &Root, goal: Goal) -> String {
    let leader = root.leader().filter(|it| it.likely_share() > it.low);
    let guess = leader.map(|it| format!("; likely {}", root.margin(it.likely_share())));
    proven_bounds(root, goal) + &guess.unwrap_or_default()
}

/// Formats the bounds on the margin, or on each pit's margin.
pub fn proven_bounds(root: &Root, goal: Goal) -> String {
    let range = |low: i32, high: i32| match low == high {
        true => root.margin(low).to_string(),
        false => format!("{}…{}", root.margin(low), root.margin(high)),
    };
    if goal == Goal::Best {
        let Bounds { least, most, .. } = root.bounds();
        return format!("margin {}", range(least, most));
    }
    let of_pit = |pit| root.candidate(pit).map_or("-".to_owned(), |it| range(it.low, it.high));
    format!("margins {}", Pit::ALL.map(of_pit).join(" "))
}
