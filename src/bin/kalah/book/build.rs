//! Walks every line that the player can choose, for as long as Master's proofs stay costly.

use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
    fs,
    io::Write,
    path::Path,
    time::Instant,
};

use anyhow::{Context, Result};
use fastrand::Rng;
use mancala::{
    engine::{
        Engine,
        book::{Entry, from_south},
        master::{Thinking, best_pits},
        root::Goal,
        solver::Size,
    },
    rules::{Position, Rules, Side, Variant},
};

use super::Seat;
use crate::{lines, parallel, progress};

/// With this many seeds in play the best margin is too costly to find live, even if the result is not.
const WALK_ALL_LINES_DOWN_TO: u8 = 43;
/// A quick proof of a win also covers all that follows it. A quick proof of a loss or a draw
/// says nothing of the player's slips, so those lines are walked down to this many seeds in play.
const WALK_UNWON_LINES_DOWN_TO: u8 = 38;

pub const PROVER: Size = Size { endgame_seeds: 22, table_megabytes: 1024 };

struct Builder {
    /// Does what the page's worker would, to see how long a player would wait.
    live: Engine,
    prover: Engine,
}

impl Builder {
    fn new() -> Self {
        let [live, prover] =
            [Size::WORKER, PROVER].map(|size| Engine::new(Variant::Standard, size));
        Self { live, prover }
    }

    /// `None` if the live search can be left to carry on from here.
    fn entry(&mut self, position: Position) -> Option<Entry> {
        let seeds = position.seeds_in_play();
        let is_enough = |result: Ordering| result.is_gt() || seeds < WALK_UNWON_LINES_DOWN_TO;
        if seeds < WALK_ALL_LINES_DOWN_TO
            && Thinking::quick_result(position, &mut self.live).is_some_and(is_enough)
        {
            return None;
        }
        let root = self.prover.solve(position, Goal::AllBest);
        let mut pits = best_pits(&root, self.prover.solver(u64::MAX));
        pits.sort();
        Some(Entry { position, margin: root.margin(root.assured()), pits })
    }
}

/// Every position in which Master, as South, is next to move.
fn masters_turns(position: Position) -> Vec<Position> {
    match position.to_move() {
        Some(Side::South) => vec![position],
        _ => position
            .moves_by(Variant::Standard)
            .flat_map(|reply| masters_turns(reply.after))
            .collect(),
    }
}

fn first_turns(seat: Seat) -> Vec<Position> {
    let start = from_south(&Position::start(Rules::STANDARD));
    masters_turns(match seat {
        Seat::First => start,
        Seat::Second => start.mirrored(),
    })
}

fn next_turns(entry: &Entry) -> Vec<Position> {
    let booked =
        entry.position.moves_by(Variant::Standard).filter(|it| entry.pits.contains(&it.pit));
    booked.flat_map(|played| masters_turns(played.after)).collect()
}

/// Knuth's estimate: along a random walk, each position stands for all those it was chosen from.
pub fn estimate(seat: Seat, walks: usize, seed: u64) {
    let (mut builder, mut rng) = (Builder::new(), Rng::with_seed(seed));
    builder.prover.solver(0);
    let mut seen = HashMap::new();
    let (mut entries, mut seconds) = (0.0, 0.0);
    let bar = progress::bar("walks", walks);
    for _ in bar.wrap_iter(0..walks) {
        let (mut turns, mut weight) = (first_turns(seat), 1.0 / walks as f64);
        while let Some(&position) = rng.choice(&turns) {
            weight *= turns.len() as f64;
            let (entry, cost) = &*seen.entry(position).or_insert_with(|| {
                let started = Instant::now();
                (builder.entry(position), started.elapsed().as_secs_f64())
            });
            seconds += weight * cost;
            entries += if entry.is_some() { weight } else { 0.0 };
            turns = entry.as_ref().map(next_turns).unwrap_or_default();
        }
    }
    drop(bar);
    println!("about {entries:.0} entries and {:.0} minutes of one core", seconds / 60.0);
}

/// Each entry is appended as soon as it is proven, and the file is sorted at the end.
pub fn build(seat: Seat, file: &Path) -> Result<()> {
    let cannot_write = || format!("cannot write {}", file.display());
    let log =
        fs::File::options().create(true).append(true).open(file).with_context(cannot_write)?;
    let earlier: HashMap<_, _> =
        lines::read_all::<Entry>(file)?.into_iter().map(|it| (it.position, it)).collect();

    let mut builders = parallel::workers(Builder::new);
    let (mut book, mut seen) = (Vec::new(), HashSet::new());
    let mut turns = first_turns(seat);
    for depth in 1.. {
        turns.retain(|&position| seen.insert(position));
        if turns.is_empty() {
            break;
        }
        let bar = progress::bar(&format!("positions at Master's move {depth}"), turns.len());
        let found = parallel::map(&mut builders, &turns, &bar, |builder, position| {
            if let Some(entry) = earlier.get(position) {
                return Ok(Some(entry.clone()));
            }
            let Some(entry) = builder.entry(*position) else { return Ok(None) };
            (&log).write_all(format!("{entry}\n").as_bytes()).map(|()| Some(entry))
        });
        drop(bar);
        let found: Vec<_> = found
            .into_iter()
            .filter_map(Result::transpose)
            .collect::<Result<_, _>>()
            .with_context(cannot_write)?;
        eprintln!("move {depth}: kept {} of {} positions", found.len(), turns.len());
        turns = found.iter().flat_map(next_turns).collect();
        book.extend(found);
    }

    let mut lines: Vec<_> = book.iter().map(|entry| format!("{entry}\n")).collect();
    lines.sort();
    let sorted = file.with_extension("sorted");
    fs::write(&sorted, lines.concat())
        .and_then(|()| fs::rename(sorted, file))
        .with_context(cannot_write)?;
    println!(
        "{} entries; {} more positions are left to the live search",
        book.len(),
        seen.len() - book.len()
    );
    Ok(())
}
