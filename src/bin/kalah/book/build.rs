//! Builds an opening book, by following every line that Master's opponent can choose until Master
//! can prove its moves quickly during play.

use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
    io::{Write, stderr, stdout},
    path::Path,
    time::Instant,
};

use anyhow::Result;
use clap::ValueEnum;
use fastrand::Rng;
use mancala::{
    engine::{
        Engine,
        data::{book::BookEntry, sorted::with_south_to_move},
        levels::master::{MasterSearch, best_pits},
        search::{prover::prove_share, root::Goal},
        tables::size::Size,
    },
    rules::{Pit, Position, Rules, Side},
};

use crate::{journal::Journal, parallel, progress, resources::Resources};

/// Whether Master moves first or second.
#[derive(Clone, Copy, ValueEnum)]
pub enum Seat {
    First,
    Second,
}

/// Every position with at most this many seeds stored goes in the book. There, the best margin is
/// too costly to find during play, even if the result is not.
const WALK_ALL_LINES_UP_TO: u8 = 5;
/// A quick proof of a win also covers every position that follows. A quick proof of a loss or a
/// draw does not cover the positions after the opponent's mistakes, so those lines are followed
/// down to this many seeds in play.
const WALK_UNWON_LINES_DOWN_TO: u8 = 38;
/// With more seeds a pit than this, a best move can take an hour to prove, so the book accepts any
/// winning move.
const BEST_MOVES_UP_TO_SEEDS: u8 = 5;

/// The engines that build, or estimate the size of, one opening book.
pub struct BookBuilder {
    rules: Rules,
    /// Engines of the same size as the page's, one per thread, to find what Master proves in play.
    page_engines: Vec<Engine>,
    prover: Engine,
}

/// Whether the position needs a book entry, because Master's own search is not enough there.
fn needs_entry(engine: &mut Engine, position: &Position) -> bool {
    let stored = position.store(Side::South) + position.store(Side::North);
    let is_enough =
        |result: Ordering| result.is_gt() || position.seeds_in_play() < WALK_UNWON_LINES_DOWN_TO;
    stored <= WALK_ALL_LINES_UP_TO
        || !MasterSearch::quick_result(*position, engine).is_some_and(is_enough)
}

impl BookBuilder {
    pub fn new(rules: Rules, resources: Resources) -> Result<Self> {
        let size = Size::to_solve_many(Position::start(rules).seeds_in_play());
        let prover = resources.engine(rules.variant(), size)?;
        let page_engines = parallel::workers(|| Engine::new(rules.variant(), Size::WORKER));
        Ok(Self { rules, page_engines, prover })
    }

    fn prove(&mut self, position: Position) -> BookEntry {
        if self.rules.seeds.count() > BEST_MOVES_UP_TO_SEEDS
            && let Some(pit) = self.winning_move(position)
        {
            return BookEntry { position, margin: None, pits: vec![pit] };
        }
        let root = self.prover.solve(position, Goal::AllBest);
        let mut pits = best_pits(&root, self.prover.solver(u64::MAX));
        pits.sort();
        BookEntry { position, margin: Some(root.margin(root.best_lower_bound())), pits }
    }

    fn winning_move(&mut self, position: Position) -> Option<Pit> {
        let mut root = self.prover.estimated_root(position).with_opening_data(&self.prover);
        let share = root.share_for(1);
        prove_share(&mut root, share, &mut self.prover);
        root.favourites().first().filter(|it| it.low >= share).map(|it| it.pit)
    }

    /// Returns the positions in which Master, as South, can next be to move.
    fn masters_turns(&self, position: Position) -> Vec<Position> {
        if position.to_move() == Some(Side::South) {
            return vec![position];
        }
        let replies = position.moves_by(self.rules.variant());
        replies.flat_map(|reply| self.masters_turns(reply.after)).collect()
    }

    fn first_turns(&self, seat: Seat) -> Vec<Position> {
        let start = with_south_to_move(&Position::start(self.rules));
        self.masters_turns(match seat {
            Seat::First => start,
            Seat::Second => start.mirrored(),
        })
    }

    fn next_turns(&self, entry: &BookEntry) -> Vec<Position> {
        let moves = entry.position.moves_by(self.rules.variant());
        let booked = moves.filter(|it| entry.pits.contains(&it.pit));
        booked.flat_map(|played| self.masters_turns(played.after)).collect()
    }

    /// Estimates the book's size and building time from a sample of the positions at each move,
    /// weighting each by the number that it represents. Sampling misses some transpositions, so the
    /// estimate tends to be high.
    pub fn estimate(mut self, seat: Seat, walks: usize, random_seed: u64) -> Result<()> {
        self.prover.solver(0);
        let mut rng = Rng::with_seed(random_seed);
        let mut seen = HashSet::new();
        let mut turns = self.first_turns(seat);
        let (mut weight, mut entries, mut seconds) = (1.0, 0.0, 0.0);
        for depth in 1.. {
            turns.retain(|&position| seen.insert(position));
            if turns.is_empty() {
                break;
            }
            rng.shuffle(&mut turns);
            let sample = &turns[..walks.min(turns.len())];
            weight *= turns.len() as f64 / sample.len() as f64;
            let started = Instant::now();
            let kept = self.needing_entries(sample, depth, |_| false);
            turns.clear();
            for &position in &kept {
                let entry = self.prove(position);
                turns.extend(self.next_turns(&entry));
            }
            entries += weight * kept.len() as f64;
            seconds += weight * started.elapsed().as_secs_f64();
            writeln!(stderr(), "move {depth}: about {entries:.0} entries so far")?;
        }
        Ok(writeln!(stdout(), "about {entries:.0} entries and {:.0} minutes", seconds / 60.0)?)
    }

    /// Returns the positions in `turns` that belong in the book. `depth` only labels the progress
    /// bar.
    fn needing_entries(
        &mut self,
        turns: &[Position],
        depth: u32,
        is_booked: impl Fn(&Position) -> bool + Sync,
    ) -> Vec<Position> {
        let bar = progress::bar(&format!("positions at Master's move {depth}"), turns.len());
        let needs = parallel::map(&mut self.page_engines, turns, &bar, |engine, position| {
            (is_booked(position) || needs_entry(engine, position)).then_some(*position)
        });
        needs.into_iter().flatten().collect()
    }

    pub fn build(mut self, seat: Seat, file: &Path) -> Result<()> {
        let (mut journal, earlier) = Journal::open::<BookEntry>(file)?;
        let earlier: HashMap<_, _> = earlier.into_iter().map(|it| (it.position, it)).collect();
        let mut book = Vec::new();
        let mut seen = HashSet::new();
        let mut turns = self.first_turns(seat);
        for depth in 1.. {
            turns.retain(|&position| seen.insert(position));
            if turns.is_empty() {
                break;
            }
            let kept = self.needing_entries(&turns, depth, |it| earlier.contains_key(it));
            writeln!(stderr(), "move {depth}: keeping {} of {}", kept.len(), turns.len())?;
            turns.clear();
            for position in progress::bar("proofs", kept.len()).wrap_iter(kept.into_iter()) {
                let entry = match earlier.get(&position) {
                    Some(entry) => entry.clone(),
                    None => journal.add(self.prove(position))?,
                };
                turns.extend(self.next_turns(&entry));
                book.push(entry);
            }
        }
        journal.finish(&book)?;
        let left = seen.len() - book.len();
        Ok(writeln!(
            stdout(),
            "entries: {}; positions left to the live search: {left}",
            book.len()
        )?)
    }
}
