//! Exact search. It only ever asks "is the mover's share at least this much?", and its answers
//! rest on the rules, the endgame table and earlier answers alone.

use super::{
    endgames::Endgames,
    pits::{Pits, Step, filled},
    rank::Key,
    table::{Slot, Table},
};
use crate::rules::Capture;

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
    pub const WORKER: Self = Self { endgame_seeds: 16, table_megabytes: 32 };

    /// The size that solves a position of this many seeds soonest, the endgames' building included.
    pub fn to_solve(seeds: u8) -> Self {
        let (endgame_seeds, table_megabytes) = match seeds {
            0..=32 => (12, 16),
            33..=48 => (17, 256),
            _ => (22, 1024),
        };
        Self { endgame_seeds, table_megabytes }
    }
}

/// What is proven about a share, and the pit that last reached its target.
#[derive(Clone, Copy, Default)]
struct Known {
    at_least: i32,
    /// The opponent's share is at least this, so that all zeroes mean "nothing known".
    conceded: i32,
    /// A pit's number, or 0.
    best: usize,
}

impl Known {
    fn unpack(value: u32) -> Self {
        let (at_least, conceded) = (value as i32 & 127, (value >> 7) as i32 & 127);
        Self { at_least, conceded, best: (value >> 14) as usize }
    }

    fn pack(self) -> u32 {
        self.at_least as u32 | (self.conceded as u32) << 7 | (self.best as u32) << 14
    }
}

#[derive(Clone, Copy, Default)]
struct Child {
    step: Step,
    key: Key,
    pit: usize,
}

pub struct Solver {
    capture: Capture,
    endgames: Endgames,
    table: Table,
    nodes: u64,
    limit: u64,
}

impl Solver {
    pub fn new(capture: Capture, size: Size) -> Self {
        Self {
            capture,
            endgames: Endgames::build(size.endgame_seeds, capture),
            table: Table::with_megabytes(size.table_megabytes),
            nodes: 0,
            limit: u64::MAX,
        }
    }

    pub fn capture(&self) -> Capture {
        self.capture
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

        let (share, pit) = self.expand(pits, seeds, target, known.best)?;
        if share >= target {
            (known.at_least, known.best) = (share, pit + 1);
        } else {
            known.conceded = seeds - share;
        }
        self.table.put(slot, known.pack(), (self.nodes - nodes_before).ilog2() + 1);
        Ok(share)
    }

    /// A bound on the share, and the index of the pit that reached `target` if one did.
    #[inline(always)]
    fn expand(
        &mut self,
        pits: Pits,
        seeds: i32,
        target: i32,
        favourite: usize,
    ) -> Result<(i32, usize), OutOfNodes> {
        let mut children = [Child::default(); 6];
        let mut count = 0;
        for pit in filled(pits.own) {
            let step = pits.sow(pit, seeds, self.capture);
            let key = Key::of(step.pits);
            if step.seeds <= self.endgames.seeds() {
                self.endgames.prefetch(key);
            } else {
                self.table.prefetch(Slot::of(key));
            }
            children[count] = Child { step, key, pit };
            count += 1;
        }

        let mut most = 0;
        let mut promise = [i32::MIN; 6];
        let mut open = 0;
        for (index, &Child { step, key, pit }) in children[..count].iter().enumerate() {
            let (low, high) = self.bounds(&step, key);
            if low >= target {
                return Ok((low, pit));
            }
            if high < target {
                most = most.max(high);
                continue;
            }
            let score = if pit + 1 == favourite {
                1 << 20
            } else if step.again {
                1 << 16
            } else {
                step.gain
            };
            promise[index] = score << 3 | (7 - index as i32);
            open += 1;
        }

        for _ in 0..open {
            let index = 7 - (promise.into_iter().max().unwrap_or(0) & 7) as usize;
            promise[index] = i32::MIN;
            let Child { step, key, pit } = children[index];
            let share = self.follow(&step, key, target)?;
            if share >= target {
                return Ok((share, pit));
            }
            most = most.max(share);
        }
        Ok((most, 0))
    }

    /// The least and the most that the mover gets after `step`, as far as the tables know.
    #[inline(always)]
    fn bounds(&self, step: &Step, key: Key) -> (i32, i32) {
        if step.seeds <= self.endgames.seeds() {
            let share = step.share(self.endgames.share(key));
            return (share, share);
        }
        let Known { at_least, conceded, .. } = Known::unpack(self.table.get(Slot::of(key)));
        let (won, lost) = if step.again { (at_least, conceded) } else { (conceded, at_least) };
        (step.gain + won, step.gain + step.seeds - lost)
    }
}
