//! Depth-limited search for when a proof costs too much. Its values are opinions.

use super::{
    network::{Network, SEED},
    nodes::OutOfNodes,
};
use crate::{
    engine::{
        pits::{Pits, Step, filled},
        tables::{
            endgames::Endgames,
            transposition::{Entries, Slot, TranspositionTable},
        },
    },
    rules::{Pit, Variant},
};

/// Above any share.
const UNBOUNDED: i32 = 1 << 12;
/// How far one more move of search is expected to shift a guess. A line that is further than
/// this from mattering, for each move of depth left, is not searched.
const DRIFT: i32 = SEED * 5 / 16;
const MAX_DEPTH: i32 = 31;
/// The guess where there is no network: the side to move gets this many eighths of the seeds.
const MOVERS_EIGHTHS: i32 = 5;

/// The result of an earlier search of the same position.
#[derive(Clone, Copy)]
struct Memo {
    share: i32,
    depth: i32,
    at_least: bool,
    at_most: bool,
}

impl Memo {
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

/// How hard to think.
#[derive(Clone, Copy)]
pub struct Effort {
    pub nodes: u64,
    /// A move that is more than this below the best gets only an upper bound.
    pub slack: i32,
}

impl Effort {
    /// Values every move.
    pub(crate) const fn all_moves(nodes: u64) -> Self {
        Self { nodes, slack: UNBOUNDED }
    }

    /// Values only the moves that might be best.
    pub const fn best_moves(nodes: u64) -> Self {
        Self { nodes, slack: SEED / 8 }
    }
}

pub(crate) struct Estimator<'a> {
    variant: Variant,
    network: Option<&'a Network>,
    endgames: &'a Endgames,
    table: Entries<'a>,
    nodes: u64,
    limit: u64,
}

impl<'a> Estimator<'a> {
    pub(crate) fn new(
        variant: Variant,
        network: Option<&'a Network>,
        endgames: &'a Endgames,
        table: &'a mut TranspositionTable,
    ) -> Self {
        Self { variant, network, endgames, table: table.entries(), nodes: 0, limit: 0 }
    }

    /// The mover's likely share after each move, in units of [`SEED`], best first.
    /// The search deepens until the budget is spent.
    pub(crate) fn rank(&mut self, pits: Pits, effort: Effort) -> Vec<(Pit, i32)> {
        self.limit = self.nodes + effort.nodes;
        let mut moves: Vec<_> = pits
            .steps(self.variant)
            .map(|(pit, step)| (pit, step, after(&step, self.guess(&step))))
            .collect();
        for depth in i32::from(self.network.is_some()) + 1..=MAX_DEPTH {
            moves.sort_by_key(|&(.., share)| -share);
            let mut deeper = moves.clone();
            let mut best = -1;
            let finished = deeper.iter_mut().try_for_each(|(_, step, share)| {
                let slot = Slot::of(step.pits);
                let window = ((best - effort.slack).max(-1), UNBOUNDED);
                let depth = self.depth_after(step, depth);
                *share = self.follow(step, slot, self.guess(step), depth, window)?;
                best = best.max(*share);
                Ok::<(), OutOfNodes>(())
            });
            if finished.is_err() {
                break;
            }
            moves = deeper;
        }
        moves.sort_by_key(|&(.., share)| -share);
        moves.into_iter().map(|(pit, _, share)| (pit, share)).collect()
    }

    /// The next mover's share, without search.
    #[inline(always)]
    fn guess(&self, step: &Step) -> i32 {
        match self.network {
            _ if step.seeds <= self.endgames.seeds() => self.endgames.share(step.pits) * SEED,
            Some(network) => network.share(step.pits, step.seeds),
            None => step.seeds * SEED * MOVERS_EIGHTHS / 8,
        }
    }

    /// Without a network nothing can be said in the middle of a turn, so depth counts whole turns.
    #[inline(always)]
    fn depth_after(&self, step: &Step, depth: i32) -> i32 {
        if step.again && self.network.is_none() { depth } else { depth - 1 }
    }

    /// The mover's share after `step`. Outside the window it is only a bound.
    #[inline(always)]
    fn follow(
        &mut self,
        step: &Step,
        slot: Slot,
        guess: i32,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, OutOfNodes> {
        let share = after(step, guess);
        if depth == 0 || step.seeds <= self.endgames.seeds() {
            return Ok(share);
        }
        let drift = if self.network.is_some() { DRIFT * depth } else { UNBOUNDED };
        if share - drift >= beta {
            return Ok(share - drift);
        }
        if share + drift <= alpha {
            return Ok(share + drift);
        }
        let gain = step.gain * SEED;
        let all = (step.gain + step.seeds) * SEED;
        let window =
            if step.again { (alpha - gain, beta - gain) } else { (all - beta, all - alpha) };
        Ok(after(step, self.search(step, slot, depth, window)?))
    }

    fn search(
        &mut self,
        from: &Step,
        slot: Slot,
        depth: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, OutOfNodes> {
        let memo = Memo::unpack(self.table.get(slot));
        if memo.depth >= depth
            && (memo.at_least || memo.share <= alpha)
            && (memo.at_most || memo.share >= beta)
        {
            return Ok(memo.share);
        }
        if self.nodes >= self.limit {
            return Err(OutOfNodes);
        }
        self.nodes += 1;

        let mut children = [(Step::default(), Slot::default(), 0, 0); 6];
        let mut count = 0;
        for pit in filled(from.pits.own) {
            let step = from.pits.sow(pit, from.seeds, self.variant);
            let slot = Slot::of(step.pits);
            self.table.prefetch(slot);
            children[count] = (step, slot, self.guess(&step), 0);
            count += 1;
        }
        let children = &mut children[..count];
        for (step, slot, guess, promise) in children.iter_mut() {
            if depth > 1 {
                // What an earlier pass found beats a fresh guess.
                let memo = Memo::unpack(self.table.get(*slot));
                if memo.at_least && memo.share > *guess || memo.at_most && memo.share < *guess {
                    *guess = memo.share;
                }
            }
            *promise = after(step, *guess);
        }
        children.sort_unstable_by_key(|&(.., promise)| -promise);

        let mut best = -1;
        for (index, (step, slot, guess, _)) in children.iter().enumerate() {
            let floor = alpha.max(best);
            let ceiling = if index == 0 { beta } else { floor + 1 };
            let depth = self.depth_after(step, depth);
            let mut share = self.follow(step, *slot, *guess, depth, (floor, ceiling))?;
            if share >= ceiling && share < beta {
                share = self.follow(step, *slot, *guess, depth, (floor, beta))?;
            }
            best = best.max(share);
            if best >= beta {
                break;
            }
        }
        let share = best.clamp(0, from.seeds * SEED);
        let memo = Memo { share, depth, at_least: best > alpha, at_most: best < beta };
        self.table.put(slot, memo.pack(), depth as u32);
        Ok(share)
    }
}

/// [`Step::share`], in units of [`SEED`].
#[inline(always)]
pub(crate) fn after(step: &Step, next: i32) -> i32 {
    step.gain * SEED + if step.again { next } else { step.seeds * SEED - next }
}
