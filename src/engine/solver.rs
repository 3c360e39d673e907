//! Exact search. It only ever asks "is the mover's share at least this much?", and its answers
//! rest on the rules, the endgame table, the floors and earlier answers alone.

use super::{
    endgames::Endgames,
    estimator::after,
    floors::Floors,
    network::Network,
    pits::{Pits, Step, filled, filled_count, free_turn_count, row_total},
    rank::Key,
    table::{Slot, Table},
};
use crate::rules::Variant;

/// The search reached its node limit. What it proved on the way stays in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfNodes;

/// How much memory a solver takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub endgame_seeds: u8,
    pub table_megabytes: usize,
}

impl Size {
    /// What fits in the page's worker, and is ready within a fraction of a second.
    pub const WORKER: Self = Self { endgame_seeds: 15, table_megabytes: 32 };

    /// The size that solves a position of this many seeds soonest, the endgames' building included.
    pub fn to_solve(seeds: u8) -> Self {
        let (endgame_seeds, table_megabytes) = match seeds {
            0..=32 => (12, 16),
            33..=48 => (17, 128),
            _ => (22, 1024),
        };
        Self { endgame_seeds, table_megabytes }
    }
}

/// The network pays for itself only where a wrong first move would waste a large search: this
/// many seeds above the endgames, and with this many still to win.
const NETWORK_ABOVE_ENDGAMES: i32 = 9;
const NETWORK_FROM_TARGET: i32 = 6;

/// The least that each side is proven to get. All zeroes mean that nothing is known.
#[derive(Clone, Copy)]
struct Known {
    at_least: i32,
    conceded: i32,
}

impl Known {
    fn unpack(value: u32) -> Self {
        Self { at_least: value as i32 & 127, conceded: (value >> 7) as i32 }
    }

    fn pack(self) -> u32 {
        (self.at_least | self.conceded << 7) as u32
    }

    /// The least and the most that is had by making the `step` that leads here.
    #[inline(always)]
    fn after(self, step: &Step) -> (i32, i32) {
        let Self { at_least, conceded } = self;
        let (won, lost) = if step.again { (at_least, conceded) } else { (conceded, at_least) };
        (step.gain + won, step.gain + step.seeds - lost)
    }
}

#[derive(Clone, Copy, Default)]
struct Child {
    step: Step,
    key: Key,
}

pub struct Solver {
    variant: Variant,
    endgames: Endgames,
    floors: Floors,
    table: Table,
    network: Box<Network>,
    nodes: u64,
    limit: u64,
}

impl Solver {
    pub fn new(variant: Variant, size: Size) -> Self {
        Self {
            variant,
            endgames: Endgames::build(size.endgame_seeds, variant),
            floors: Floors::build(),
            table: Table::with_megabytes(size.table_megabytes),
            network: Network::trained(variant),
            nodes: 0,
            limit: u64::MAX,
        }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn endgames(&self) -> &Endgames {
        &self.endgames
    }

    /// The positions expanded since the solver was made.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Drops all proofs, so that the next search does not depend on earlier ones.
    pub fn forget(&mut self) {
        self.table.clear();
    }

    /// Lets the tests that follow expand this many positions in all.
    pub fn allow(&mut self, nodes: u64) {
        self.limit = self.nodes.saturating_add(nodes);
    }

    /// Tests whether `step` brings the mover's share to `target`. If it does, the answer is a
    /// lower bound of at least `target`; if not, an upper bound below it.
    pub fn test(&mut self, step: &Step, target: i32) -> Result<i32, OutOfNodes> {
        let key = Key::of(step.pits);
        match self.bounds(step, key) {
            (low, _) if low >= target => Ok(low),
            (_, high) if high < target => Ok(high),
            _ => self.follow(step, key, target),
        }
    }

    #[inline(always)]
    fn follow(&mut self, step: &Step, key: Key, target: i32) -> Result<i32, OutOfNodes> {
        let needed = target - step.gain;
        let next_target = if step.again { needed } else { step.seeds - needed + 1 };
        Ok(step.share(self.search(step.pits, step.seeds, key, next_target)?))
    }

    fn search(&mut self, pits: Pits, seeds: i32, key: Key, target: i32) -> Result<i32, OutOfNodes> {
        let slot = Slot::of(key);
        let mut known = Known::unpack(self.table.get(slot));
        if known.at_least >= target {
            return Ok(known.at_least);
        }
        if seeds - known.conceded < target {
            return Ok(seeds - known.conceded);
        }
        if self.nodes >= self.limit {
            return Err(OutOfNodes);
        }
        let nodes_before = self.nodes;
        self.nodes += 1;

        let share = self.expand(pits, seeds, target)?;
        if share >= target {
            known.at_least = share;
        } else {
            known.conceded = seeds - share;
        }
        self.table.put(slot, known.pack(), (self.nodes - nodes_before).ilog2() + 1);
        Ok(share)
    }

    /// A bound on the share, from the moves.
    #[inline(always)]
    fn expand(&mut self, pits: Pits, seeds: i32, target: i32) -> Result<i32, OutOfNodes> {
        // The floors may settle it without a wait for memory.
        let mut children = [Child::default(); 6];
        let (mut most, mut count) = (0, 0);
        for pit in filled(pits.own) {
            let step = pits.sow(pit, seeds, self.variant);
            let (low, high) = self.assured(step.pits).after(&step);
            if low >= target {
                return Ok(low);
            }
            children[count].step = step;
            if high < target { most = most.max(high) } else { count += 1 }
        }
        for Child { step, key } in &mut children[..count] {
            *key = Key::of(step.pits);
            if step.seeds <= self.endgames.seeds() {
                self.endgames.prefetch(*key);
            } else {
                self.table.prefetch(Slot::of(*key));
            }
        }

        // The tables may settle it without any search.
        let mut open = 0;
        for index in 0..count {
            let child = children[index];
            let (low, high) = self.bounds(&child.step, child.key);
            if low >= target {
                return Ok(low);
            }
            children[open] = child;
            if high < target { most = most.max(high) } else { open += 1 }
        }

        let is_large = open > 1
            && seeds >= self.endgames.seeds() + NETWORK_ABOVE_ENDGAMES
            && target >= NETWORK_FROM_TARGET;
        // Each child's promise, with its index in the low bits so that ties go to the first.
        let mut order = [i32::MIN; 6];
        for (index, Child { step, .. }) in children[..open].iter().enumerate() {
            let promise = if is_large { self.promise(step) } else { plain_promise(step) };
            order[index] = promise << 3 | (7 - index as i32);
        }
        for _ in 0..open {
            let index = 7 - (order.into_iter().max().unwrap_or(0) & 7) as usize;
            order[index] = i32::MIN;
            let share = self.follow(&children[index].step, children[index].key, target)?;
            if share >= target {
                return Ok(share);
            }
            most = most.max(share);
        }
        Ok(most)
    }

    /// How likely a move is to reach the target with a small proof. Besides being good, it should
    /// take seeds out of play and leave the opponent few replies.
    #[inline(always)]
    fn promise(&self, step: &Step) -> i32 {
        let replies = if step.again { -10 } else { filled_count(step.pits.own) };
        after(step, self.network.share(step.pits, step.seeds)) + 42 * step.gain - 10 * replies
    }

    #[inline(always)]
    fn assured(&self, pits: Pits) -> Known {
        let (own, other) = (self.floors.of(pits.own), self.floors.of(pits.other));
        Known { at_least: own.moving.into(), conceded: other.waiting.into() }
    }

    /// The least and the most that the mover gets after `step`, as far as the tables know.
    #[inline(always)]
    fn bounds(&self, step: &Step, key: Key) -> (i32, i32) {
        if step.seeds <= self.endgames.seeds() {
            let share = step.share(self.endgames.share(key));
            return (share, share);
        }
        Known::unpack(self.table.get(Slot::of(key))).after(step)
    }
}

/// [`Solver::promise`] without the network: free turns first, then seeds stored, seeds kept on the
/// mover's side, free turns to come, and few replies.
#[inline(always)]
fn plain_promise(step: &Step) -> i32 {
    let Pits { own, other } = step.pits;
    let (kept, facing) = if step.again { (own, other) } else { (other, own) };
    let row = 2 * row_total(kept) + 5 * free_turn_count(kept) - 4 * filled_count(facing);
    256 * i32::from(step.again) + 16 * step.gain + row
}
