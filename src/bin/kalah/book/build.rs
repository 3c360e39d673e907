//! Walks every line that the player can choose, for as long as Master's proofs stay costly.

use std::{
    cmp::Ordering,
    collections::{HashMap, HashSet},
    io::{Write, stderr, stdout},
    path::Path,
    time::Instant,
};

use anyhow::Result;
use fastrand::Rng;
use mancala::{
    engine::{
        Engine,
        data::{book::BookEntry, sorted::from_south},
        levels::master::{Thinking, best_pits},
        search::{prover::reach, root::Goal},
        tables::size::Size,
    },
    rules::{Pit, Position, Rules, Side},
};

use super::Seat;
use crate::{Resources, journal::Journal, parallel, progress};

/// Until more seeds than this are stored, the best margin is too costly to find live, even if the
/// result is not.
const WALK_ALL_LINES_UP_TO: u8 = 5;
/// A quick proof of a win also covers all that follows it. A quick proof of a loss or a draw
/// says nothing of the player's slips, so those lines are walked down to this many seeds in play.
const WALK_UNWON_LINES_DOWN_TO: u8 = 38;
/// With more seeds a pit, a best move can take an hour to prove, so any that wins will do.
const BEST_MOVES_UP_TO_SEEDS: u8 = 5;

pub struct BookBuilder {
    rules: Rules,
    /// They do what the page's worker would, to see how long a player would wait.
    live: Vec<Engine>,
    prover: Engine,
}

/// Whether the live search cannot be left to carry on from here.
fn needs_entry(live: &mut Engine, position: &Position) -> bool {
    let stored = position.store(Side::South) + position.store(Side::North);
    let is_enough =
        |result: Ordering| result.is_gt() || position.seeds_in_play() < WALK_UNWON_LINES_DOWN_TO;
    stored <= WALK_ALL_LINES_UP_TO
        || !Thinking::quick_result(*position, live).is_some_and(is_enough)
}

impl BookBuilder {
    pub fn new(rules: Rules, resources: Resources) -> Result<Self> {
        let size = Size::to_solve_many(Position::start(rules).seeds_in_play());
        let prover = resources.engine(rules.variant(), size)?;
        let live = parallel::workers(|| Engine::new(rules.variant(), Size::WORKER));
        Ok(Self { rules, live, prover })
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
        BookEntry { position, margin: Some(root.margin(root.assured())), pits }
    }

    fn winning_move(&mut self, position: Position) -> Option<Pit> {
        let mut root = self.prover.survey(position).with_book(&self.prover);
        let share = root.share_for(1);
        reach(&mut root, share, &mut self.prover);
        root.favourites().first().filter(|it| it.low >= share).map(|it| it.pit)
    }

    /// Every position in which Master, as South, is next to move.
    fn masters_turns(&self, position: Position) -> Vec<Position> {
        if position.to_move() == Some(Side::South) {
            return vec![position];
        }
        let replies = position.moves_by(self.rules.variant());
        replies.flat_map(|reply| self.masters_turns(reply.after)).collect()
    }

    fn first_turns(&self, seat: Seat) -> Vec<Position> {
        let start = from_south(&Position::start(self.rules));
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

    /// Builds the book for a sample of the positions at each move, each of which stands for all that
    /// it was chosen from. That misses some transpositions, and so errs high.
    pub fn estimate(mut self, seat: Seat, walks: usize, seed: u64) -> Result<()> {
        self.prover.solver(0);
        let mut rng = Rng::with_seed(seed);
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
            let kept = self.in_need(sample, depth, |_| false);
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

    /// Those of the positions at Master's move `depth` that belong in the book.
    fn in_need(
        &mut self,
        turns: &[Position],
        depth: u32,
        is_booked: impl Fn(&Position) -> bool + Sync,
    ) -> Vec<Position> {
        let bar = progress::bar(&format!("positions at Master's move {depth}"), turns.len());
        let needs = parallel::map(&mut self.live, turns, &bar, |live, position| {
            (is_booked(position) || needs_entry(live, position)).then_some(*position)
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
            let kept = self.in_need(&turns, depth, |it| earlier.contains_key(it));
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
