//! `kalah fair`: finds and verifies fair boards, which are starting positions that are a draw.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use clap::Subcommand;
use mancala::{
    engine::{
        Engine,
        data::fair,
        search::{estimator::Effort, network::ONE_SEED, root::Goal},
        tables::size::Size,
    },
    rules::{Hole, Pit, Position, Rules, Side, Variant},
};

use crate::{
    journal::Journal,
    options::Options,
    progress,
    resources::Resources,
    verify::{self, Verifiable},
};

const QUICK_ESTIMATE: Effort = Effort::best_moves(1_000);

/// The subcommands of `kalah fair`.
#[derive(Subcommand)]
pub enum FairCommand {
    /// Add fair boards to FILE, resuming after the last one there
    Find {
        /// The file of boards to write
        file: PathBuf,
        /// Stop when the file has this many boards
        #[arg(long, value_name = "N", default_value_t = 210)]
        boards: usize,
    },
    /// Prove again that every board is a draw
    Verify(verify::VerifyArguments),
}

pub fn run(options: Options, resources: Resources, command: FairCommand) -> Result<()> {
    ensure!(fair::applies_to(options.rules()), "fair boards are for the standard rules only");
    match command {
        FairCommand::Find { file, boards } => {
            let size = Size::to_solve_many(Position::start(Rules::STANDARD).seeds_in_play());
            find(&mut resources.engine(Variant::Standard, size)?, &file, boards)
        }
        FairCommand::Verify(arguments) => {
            verify::run::<Position>(options, resources, arguments, fair::LINES)
        }
    }
}

/// A line with only a position claims that the position is a draw.
impl Verifiable for Position {
    const PLURAL: &str = "boards";

    fn position(&self) -> Position {
        *self
    }

    fn fault(&self, engine: &mut Engine) -> Option<String> {
        (!is_draw(engine, *self)).then(|| "it is not a draw".to_owned())
    }
}

fn find(engine: &mut Engine, file: &Path, wanted: usize) -> Result<()> {
    let (mut journal, mut boards) = Journal::open::<Position>(file)?;
    let candidates = likeliest_first(engine);
    let tried = candidates.iter().rposition(|it| boards.contains(it)).map_or(0, |last| last + 1);
    let bar = progress::bar("boards", wanted.saturating_sub(boards.len()));
    for &start in &candidates[tried..] {
        if boards.len() >= wanted {
            break;
        }
        if is_draw(engine, start) {
            boards.push(journal.add(start)?);
            bar.inc(1);
        }
    }
    drop(bar);
    ensure!(boards.len() >= wanted, "only {} of the starts are draws", boards.len());
    journal.finish(boards)
}

fn is_draw(engine: &mut Engine, start: Position) -> bool {
    let root = engine.solve(start, Goal::Result);
    root.margin(root.best_lower_bound()) == 0
}

/// Returns every start that differs from the usual one by up to two seeds, sorted by how close its
/// estimate is to a draw.
fn likeliest_first(engine: &mut Engine) -> Vec<Position> {
    let usual = Position::start(Rules::STANDARD);
    let starts: HashSet<_> = with_a_seed_moved(usual).flat_map(with_a_seed_moved).collect();
    let mut starts = Vec::from_iter(starts);
    let half = i32::from(usual.seeds_in_play()) * ONE_SEED / 2;
    starts.sort_by_cached_key(|it| {
        ((engine.estimate_without_endgames(it, QUICK_ESTIMATE)[0].1 - half).abs(), it.holes())
    });
    starts
}

/// Returns every position made by moving one seed between pits, including the unchanged position.
fn with_a_seed_moved(start: Position) -> impl Iterator<Item = Position> {
    let pits =
        || Side::ALL.iter().flat_map(|&side| Pit::ALL.map(|pit| Hole::Pit(side, pit).index()));
    pits().flat_map(move |from| {
        pits().map(move |to| {
            let mut holes = start.holes();
            holes[from] -= 1;
            holes[to] += 1;
            Position::new(holes, Side::South).expect("as many seeds as before")
        })
    })
}
