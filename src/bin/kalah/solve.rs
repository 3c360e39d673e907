//! `kalah solve`.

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

use crate::{Options, Resources, answer::Format, kept::Kept, lines::answer_each, progress};

/// With fewer seeds in play the answer comes before any progress could be read.
const PROGRESS_FROM_SEEDS: u8 = 33;

#[derive(Args)]
pub struct SolveArguments {
    /// Print only the position's own margin
    #[arg(long)]
    best: bool,
    /// Also print best moves by both sides to the end of the game
    #[arg(long)]
    line: bool,
    /// Prove everything from nothing: no atlas, no book, and one thread unless --threads is given
    #[arg(long)]
    cold: bool,
    /// Keep the large proofs in FILE as they are made, and go on from those already there
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    /// Try the moves in another order, chosen by --rng, to have a second proof
    #[arg(long, requires = "cold")]
    reorder: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    resources: Resources,
}

#[derive(Serialize)]
struct Solution {
    margin: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    margins: Option<[Option<i32>; 6]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<String>,
}

impl Solution {
    fn fields(&self) -> Vec<String> {
        let margins = self.margins.map_or(vec![Some(self.margin)], Vec::from);
        let fields = margins.into_iter().map(|it| it.map(|margin| margin.to_string()));
        let line = self.line.clone().map(|line| Some(line).filter(|it| !it.is_empty()));
        fields.chain(line).map(|field| field.unwrap_or_else(|| "-".to_owned())).collect()
    }
}

pub fn run(options: Options, arguments: &SolveArguments) -> Result<()> {
    let &SolveArguments { best, line: wants_line, cold, ref keep, reorder, format, resources } =
        arguments;
    let resources = if cold { resources.alone_by_default() } else { resources };
    let goal = if best { Goal::Best } else { Goal::Everything };
    let opened = keep.as_deref().map(|file| Kept::open(file, options.variant())).transpose()?;
    let (kept, earlier) = opened.map(|(kept, earlier)| (Arc::new(kept), earlier)).unzip();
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
            // The old tables go first, so that the system is not asked for both.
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
                note_proof(root.bounds(), kept.as_deref(), &spinner.downgrade());
            }
            spinner.set_message(match root.position() == position {
                true => bounds(root, goal),
                false => "following the best line".to_owned(),
            });
        };
        let prepare = |solver: &mut Solver| {
            if is_fresh.take() {
                earlier.iter().for_each(|&bounds| solver.learn(bounds));
                if reorder {
                    solver.reorder(&mut Rng::with_seed(options.repeatable_seed()));
                }
            }
            let (kept, spinner) = (kept.clone(), spinner.downgrade());
            solver.show_proofs_to(move |bounds| note_proof(bounds, kept.as_deref(), &spinner));
        };
        let mut prover =
            Prover { engine, reads_books: !cold, find_earlier, prepare: &prepare, report: &report };
        let root = prover.solve(position, goal);
        let solution = Solution {
            margin: root.margin(root.assured()),
            margins: (!best).then(|| root.atlas_entry().margins),
            line: wants_line.then(|| prover.best_line(root).iter().map(Pit::to_string).collect()),
        };
        format.line(position, &solution.fields(), &solution)
    })
}

fn note_proof(bounds: Bounds, kept: Option<&Kept>, spinner: &WeakProgressBar) {
    if let Some(spinner) = spinner.upgrade() {
        spinner.inc(1);
        spinner.set_prefix(format!("{} proofs; ", spinner.position()));
    }
    // Hours of work must not go on unkept.
    if let Some(Err(error)) = kept.map(|kept| kept.add(bounds)) {
        let _ = writeln!(stderr(), "kalah: {error:#}");
        process::exit(1);
    }
}

/// What is proven so far: of the margin, or of each pit's. Then the guess at the best.
fn bounds(root: &Root, goal: Goal) -> String {
    let range = |low: i32, high: i32| match low == high {
        true => root.margin(low).to_string(),
        false => format!("{}…{}", root.margin(low), root.margin(high)),
    };
    let leader = root.leader().filter(|it| it.likely_share() > it.low);
    let guess = leader.map(|it| format!("; likely {}", root.margin(it.likely_share())));
    let guess = guess.unwrap_or_default();
    if goal == Goal::Best {
        let Bounds { least, most, .. } = root.bounds();
        return format!("margin {}{guess}", range(least, most));
    }
    let of_pit = |pit| root.candidate(pit).map_or("-".to_owned(), |it| range(it.low, it.high));
    format!("margins {}{guess}", Pit::ALL.map(of_pit).join(" "))
}
