//! The estimator: a depth-limited alpha-beta search, for when a proof would cost too much. Its
//! values are estimates, not proven bounds.

use super::{
    network::{ONE_SEED, ValueNetwork},
    nodes::OutOfNodes,
};
use crate::{
    engine::{
        pits::{Pits, Step, filled},
        sort::sort_descending,
        tables::{
            endgames::Endgames,
            transposition::{Entries, HashedKey, TranspositionTable},
        },
    },
    rules::{Pit, Position, Variant},
};

/// Greater than any share.
const UNBOUNDED: i32 = 1 << 12;
/// The futility margin: how far one more move of depth is expected to change an estimate. A line is
/// pruned if it lies outside the window by more than this for each move of depth left.
const FUTILITY_MARGIN: i32 = ONE_SEED * 5 / 16;
const MAX_DEPTH: i32 = 31;
/// Without a network, the mover is estimated to get this many eighths of the seeds.
const MOVERS_EIGHTHS: i32 = 5;

/// A transposition table entry: the result of an earlier search of the same position.
#[derive(Clone, Copy)]
struct CachedResult {
    share: i32,
    depth: i32,
    /// Whether `share` is a lower bound. It is exact if `at_most` is set too.
    at_least: bool,
    at_most: bool,
}

impl CachedResult {
    fn unpack(value: u32) -> Self {
        let share = value as i32 & 0xfff;
        let depth = (value >> 12) as i32 & 31;
        Self { share, depth, at_least: value & 1 << 17 != 0, at_most: value & 1 << 18 != 0 }
    }

    fn pack(self) -> u32 {
        let bounds = u32::from(self.at_least) << 17 | u32::from(self.at_most) << 18;
        self.share as u32 | (self.depth as u32) << 12 | bounds
    }
}

/// The budget and precision of an estimating search.
#[derive(Clone, Copy)]
pub struct Effort {
    pub nodes: u64,
    /// A move that is more than this below the best one gets only an upper bound.
    pub slack: i32,
}

impl Effort {
    /// The effort for the estimate that precedes a full proof. A good estimate saves many wasted
    /// tests. The budget grows with the seeds in play, so it stays a small part of the proof's cost.
    pub(crate) fn before_proof(position: &Position) -> Self {
        Self::all_moves(1 << (position.seeds_in_play().saturating_sub(12) * 2 / 5).min(18))
    }

    /// Estimates every move.
    pub(crate) const fn all_moves(nodes: u64) -> Self {
        Self { nodes, slack: UNBOUNDED }
    }

    /// Estimates only the moves that might be best.
    pub const fn best_moves(nodes: u64) -> Self {
        Self { nodes, slack: ONE_SEED / 8 }
    }
}

/// An alpha-beta search with iterative deepening, which evaluates its leaves with the value
/// network.
pub(crate) struct Estimator<'a> {
    variant: Variant,
    network: Option<&'a ValueNetwork>,
    endgames: &'a Endgames,
    table: Entries<'a>,
    nodes: u64,
    limit: u64,
}

impl<'a> Estimator<'a> {
    pub(crate) fn new(
        variant: Variant,
        network: Option<&'a ValueNetwork>,
        endgames: &'a Endgames,
        table: &'a mut TranspositionTable,
    ) -> Self {
        Self { variant, network, endgames, table: table.entries(), nodes: 0, limit: 0 }
    }

    /// Returns the mover's estimated share after each move, in units of [`ONE_SEED`], best first. The
    /// search deepens until the budget is spent.
    pub(crate) fn rank(&mut self, pits: Pits, effort: Effort) -> Vec<(Pit, i32)> {
        self.limit = self.nodes + effort.nodes;
        let mut moves: Vec<_> = pits
            .steps(self.variant)
            .map(|(pit, step)| (pit, step, after(&step, self.guess(&step))))
            .collect();
        for depth in i32::from(self.network.is_some()) + 1..=MAX_DEPTH {
            sort_descending(&mut moves, |&(.., share)| share);
            let mut deeper = moves.clone();
            let mut best = -1;
            let finished = deeper.iter_mut().try_for_each(|(_, step, share)| {
                let key = HashedKey::of(step.pits);
                let window = ((best - effort.slack).max(-1), UNBOUNDED);
                let depth = self.depth_after(step, depth);
                *share = self.follow(step, key, self.guess(step), depth, window)?;
                best = best.max(*share);
                Ok::<(), OutOfNodes>(())
            });
            if finished.is_err() {
                break;
            }
            moves = deeper;
        }
        sort_descending(&mut moves, |&(.., share)| share);
        moves.into_iter().map(|(pit, _, share)| (pit, share)).collect()
    }

    /// Estimates the next mover's share without searching.
    #[inline(always)]
    fn guess(&self, step: &Step) -> i32 {
        match self.network {
            _ if step.seeds <= self.endgames.seeds() => self.endgames.share(step.pits) * ONE_SEED,
            Some(network) => network.share(step.pits, step.seeds),
            None => step.seeds * ONE_SEED * MOVERS_EIGHTHS / 8,
        }
    }

    /// Without a network, a position in the middle of a turn cannot be evaluated, so the depth
    /// counts turns instead of moves.
    #[inline(always)]
    fn depth_after(&self, step: &Step, depth: i32) -> i32 {
        if step.again && self.network.is_none() { depth } else { depth - 1 }
    }

    /// Returns the mover's share after `step`. A value outside the window is only a bound.
    #[inline(always)]
    fn follow(
        &mut self,
        step: &Step,
        key: HashedKey,
        guess: i32,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, OutOfNodes> {
        let share = after(step, guess);
        if depth == 0 || step.seeds <= self.endgames.seeds() {
            return Ok(share);
        }
        let futility = if self.network.is_some() { FUTILITY_MARGIN * depth } else { UNBOUNDED };
        if share - futility >= beta {
            return Ok(share - futility);
        }
        if share + futility <= alpha {
            return Ok(share + futility);
        }
        let gain = step.gain * ONE_SEED;
        let all = (step.gain + step.seeds) * ONE_SEED;
        let window =
            if step.again { (alpha - gain, beta - gain) } else { (all - beta, all - alpha) };
        Ok(after(step, self.search(step, key, depth, window)?))
    }

    /// Principal variation search: after the first move, the others are tried with a null window.
    fn search(
        &mut self,
        from: &Step,
        key: HashedKey,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, OutOfNodes> {
        let cached = CachedResult::unpack(self.table.get(key));
        if cached.depth >= depth
            && (cached.at_least || cached.share <= alpha)
            && (cached.at_most || cached.share >= beta)
        {
            return Ok(cached.share);
        }
        if self.nodes >= self.limit {
            return Err(OutOfNodes);
        }
        self.nodes += 1;

        let mut children = [(Step::default(), HashedKey::default(), 0, 0); 6];
        let mut count = 0;
        for pit in filled(from.pits.own) {
            let step = from.pits.sow(pit, from.seeds, self.variant);
            let key = HashedKey::of(step.pits);
            self.table.prefetch(key);
            children[count] = (step, key, self.guess(&step), 0);
            count += 1;
        }
        let children = &mut children[..count];
        for (step, key, guess, score) in children.iter_mut() {
            if depth > 1 {
                // The result of an earlier iteration is more reliable than the static estimate.
                let cached = CachedResult::unpack(self.table.get(*key));
                if cached.at_least && cached.share > *guess
                    || cached.at_most && cached.share < *guess
                {
                    *guess = cached.share;
                }
            }
            *score = after(step, *guess);
        }
        children.sort_unstable_by_key(|&(.., score)| -score);

        let mut best = -1;
        for (index, (step, key, guess, _)) in children.iter().enumerate() {
            let floor = alpha.max(best);
            let ceiling = if index == 0 { beta } else { floor + 1 };
            let depth = self.depth_after(step, depth);
            let mut share = self.follow(step, *key, *guess, depth, (floor, ceiling))?;
            if share >= ceiling && share < beta {
                share = self.follow(step, *key, *guess, depth, (floor, beta))?;
            }
            best = best.max(share);
            if best >= beta {
                break;
            }
        }
        let share = best.clamp(0, from.seeds * ONE_SEED);
        let cached = CachedResult { share, depth, at_least: best > alpha, at_most: best < beta };
        self.table.put(key, cached.pack(), depth as u32);
        Ok(share)
    }
}

/// Like [`Step::share`], but in units of [`ONE_SEED`].
#[inline(always)]
pub(crate) fn after(step: &Step, next: i32) -> i32 {
    step.gain * ONE_SEED + if step.again { next } else { step.seeds * ONE_SEED - next }
}
