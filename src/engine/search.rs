//! One thread's exact search. It only ever asks "is the mover's share at least this much?", and
//! its answers rest on the rules, the endgame table, the floors and earlier answers alone.

use super::{
    endgames::Endgames,
    estimator::after,
    floors::Floors,
    network::Network,
    pits::{Pits, Step, filled, filled_count, free_turn_count, row_total},
    rank::Key,
    solver::OutOfNodes,
    table::{Entries, Slot},
    team::Team,
    turns::TurnSearch,
};
use crate::rules::Variant;

/// In avalanche, how many nodes may go to finding a turn that reaches the target by itself.
const ONE_TURN_NODES: u64 = 2_000;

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

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub variant: Variant,
    pub endgames: &'a Endgames,
    pub floors: &'a Floors,
    pub table: Entries<'a>,
    pub network: Option<&'a Network>,
    /// The other threads at the same test, if there are any.
    pub team: Option<&'a Team>,
    pub nodes: u64,
    pub limit: u64,
}

impl Search<'_> {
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
        Ok(step.share(self.search(step, Slot::of(key), next_target)?))
    }

    fn search(&mut self, from: &Step, slot: Slot, target: i32) -> Result<i32, OutOfNodes> {
        let Step { pits, seeds, .. } = *from;
        let mut known = Known::unpack(self.table.get(slot));
        if known.at_least >= target {
            return Ok(known.at_least);
        }
        if seeds - known.conceded < target {
            return Ok(seeds - known.conceded);
        }
        if self.nodes >= self.limit || self.team.is_some_and(Team::is_stopped) {
            return Err(OutOfNodes);
        }
        let nodes_before = self.nodes;
        self.nodes += 1;

        let starts_avalanche = self.variant == Variant::Avalanche && !from.again;
        let share = match starts_avalanche.then(|| self.stored_at_once(pits, target)) {
            Some(stored) if stored >= target => stored,
            _ => self.expand(pits, seeds, target)?,
        };
        if share >= target {
            known.at_least = share;
        } else {
            known.conceded = seeds - share;
        }
        self.table.put(slot, known.pack(), (self.nodes - nodes_before).ilog2() + 1);
        Ok(share)
    }

    /// An avalanche turn often reaches the target by itself, which spares a look at any reply.
    fn stored_at_once(&mut self, pits: Pits, target: i32) -> i32 {
        let mut turns = TurnSearch::new(self.variant, ONE_TURN_NODES);
        let stored = turns.most(pits, target);
        self.nodes += turns.nodes();
        stored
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
            let promise = match self.network {
                Some(network) if is_large => promise(network, step),
                _ => plain_promise(step),
            };
            order[index] = promise << 3 | (7 - index as i32);
        }
        let team = self.team.filter(|_| is_large);
        // The children that another thread was at when their turn came, in that order.
        let (mut put_off, mut put_off_count) = ([0; 6], 0);
        for place in 0..open {
            let index = 7 - (order.into_iter().max().unwrap_or(0) & 7) as usize;
            order[index] = i32::MIN;
            let Child { step, key } = &children[index];
            // The first child usually settles the matter, so every thread helps with it.
            let claim = team.map(|team| team.claim(Slot::of(*key)));
            if place > 0 && matches!(claim, Some(None)) {
                put_off[put_off_count] = index;
                put_off_count += 1;
                continue;
            }
            most = most.max(self.follow(step, *key, target)?);
            if most >= target {
                return Ok(most);
            }
        }
        for Child { step, key } in put_off[..put_off_count].iter().map(|&index| &children[index]) {
            most = most.max(self.follow(step, *key, target)?);
            if most >= target {
                break;
            }
        }
        Ok(most)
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

/// How likely a move is to reach the target with a small proof. Besides being good, it should
/// take seeds out of play and leave the opponent few replies.
#[inline(always)]
fn promise(network: &Network, step: &Step) -> i32 {
    let replies = if step.again { -10 } else { filled_count(step.pits.own) };
    after(step, network.share(step.pits, step.seeds)) + 42 * step.gain - 10 * replies
}

/// [`promise`] without the network: free turns first, then seeds stored, seeds kept on the
/// mover's side, free turns to come, and few replies.
#[inline(always)]
fn plain_promise(step: &Step) -> i32 {
    let Pits { own, other } = step.pits;
    let (kept, facing) = if step.again { (own, other) } else { (other, own) };
    let row = 2 * row_total(kept) + 5 * free_turn_count(kept) - 4 * filled_count(facing);
    256 * i32::from(step.again) + 16 * step.gain + row
}
