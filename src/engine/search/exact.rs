//! One thread's exact search. It only ever asks "is the mover's share at least this much?", and
//! its answers rest on the rules, the endgame table, the floors and earlier answers alone.

use std::mem;

use super::{
    guide::{Advice, Guide, Question, traits},
    network::Network,
    nodes::OutOfNodes,
    ordering::{Order, plain_promise},
    team::Team,
    turns::TurnSearch,
};
use crate::{
    engine::{
        data::bounds::Bounds,
        pits::{Pits, Step, filled},
        tables::{
            endgames::Endgames,
            floors::Floors,
            grid::index_of,
            proofs::{Known, Proofs},
            transposition::Slot,
        },
    },
    rules::Variant,
};

/// In avalanche, how many nodes may go to finding a turn that reaches the target by itself.
const ONE_TURN_NODES: u64 = 2_000;

/// A proof of this many nodes, a fraction of a second's work, is worth keeping.
const LARGE_PROOF_NODES: u64 = 1 << 20;

/// Is told of each large proof, by the thread that made it.
pub(crate) type Witness = dyn Fn(Bounds) + Send + Sync;

#[derive(Clone, Copy, Default)]
struct Child {
    step: Step,
    /// Only one of these is set: the index if the endgames have the position.
    index: usize,
    slot: Slot,
    pit: usize,
}

/// A position's target, and the moves that the floors leave open.
struct Moves {
    target: i32,
    /// The bound on the share that the floors give for the other moves.
    settled: i32,
    children: [Child; 6],
    count: usize,
}

impl Moves {
    #[inline(always)]
    fn new() -> Self {
        Self { target: 0, settled: 0, children: [Child::default(); 6], count: 0 }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub variant: Variant,
    pub endgames: &'a Endgames,
    pub floors: &'a Floors,
    pub proofs: Proofs<'a>,
    pub network: Option<&'a Network>,
    pub guide: Option<&'a Guide>,
    /// The other threads at the same test, if there are any.
    pub team: Option<&'a Team>,
    pub witness: Option<&'a Witness>,
    pub nodes: u64,
    pub limit: u64,
}

impl Search<'_> {
    /// See [`super::solver::Solver::test`].
    pub(crate) fn test(&mut self, step: &Step, target: i32) -> Result<i32, OutOfNodes> {
        let mut child = Child { step: *step, ..Child::default() };
        self.locate(&mut child);
        match self.bounds(&child) {
            (low, _) if low >= target => Ok(low),
            (_, high) if high < target => Ok(high),
            _ => self.follow(&child, target),
        }
    }

    fn follow(&mut self, child: &Child, target: i32) -> Result<i32, OutOfNodes> {
        let mut moves = Moves::new();
        self.list(&child.step, target, &mut moves);
        Ok(child.step.share(self.search(child, &moves)?))
    }

    /// Lists the moves that follow `from`, and starts to load what the tables know of them.
    fn list(&self, from: &Step, target: i32, moves: &mut Moves) {
        // With the variant a constant in each copy, the usual rules pay nothing for the others.
        match self.variant {
            Variant::Standard => self.list_by(Variant::Standard, from, target, moves),
            Variant::EmptyCapture => self.list_by(Variant::EmptyCapture, from, target, moves),
            other => self.list_by(other, from, target, moves),
        }
    }

    #[inline(always)]
    fn list_by(&self, variant: Variant, from: &Step, target: i32, moves: &mut Moves) {
        let target = from.next_target(target);
        let mut settled = 0;
        let mut count = 0;
        for pit in filled(from.pits.own) {
            let step = from.pits.sow(pit, from.seeds, variant);
            let (low, high) = self.assured(step.pits).after(&step);
            if low >= target {
                settled = low;
                count = 0;
                break;
            }
            moves.children[count].step = step;
            moves.children[count].pit = pit;
            if high < target { settled = settled.max(high) } else { count += 1 }
        }
        for child in &mut moves.children[..count] {
            self.locate(child);
        }
        moves.target = target;
        moves.settled = settled;
        moves.count = count;
    }

    #[inline(always)]
    fn locate(&self, Child { step, index, slot, .. }: &mut Child) {
        if step.seeds <= self.endgames.seeds() {
            *index = index_of(step.pits);
            self.endgames.prefetch(*index);
        } else {
            *slot = Slot::of(step.pits);
            self.proofs.prefetch(*slot, step.seeds);
        }
    }

    /// A bound on the share of whoever moves after `from`.
    fn search(&mut self, from: &Child, moves: &Moves) -> Result<i32, OutOfNodes> {
        if moves.count == 0 {
            self.nodes += 1;
            return Ok(moves.settled);
        }
        let seeds = from.step.seeds;
        let target = moves.target;
        let slot = from.slot;
        let mut known = self.proofs.get(slot, seeds);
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

        let starts_avalanche = self.variant == Variant::Avalanche && !from.step.again;
        let share = match starts_avalanche.then(|| self.stored_at_once(from.step.pits, target)) {
            Some(stored) if stored >= target => stored,
            _ => self.expand(moves, from.step.pits, seeds)?,
        };
        if share >= target {
            known.at_least = share;
        } else {
            known.conceded = seeds - share;
        }
        let nodes = self.nodes - nodes_before;
        self.proofs.put(slot, seeds, known, nodes);
        if nodes >= LARGE_PROOF_NODES
            && let Some(witness) = self.witness
        {
            witness(known.bounds(from.step.pits));
        }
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
    fn expand(&mut self, moves: &Moves, pits: Pits, seeds: i32) -> Result<i32, OutOfNodes> {
        let target = moves.target;
        let children = &moves.children[..moves.count];
        // The tables may settle it without any search.
        let mut most = moves.settled;
        let mut order = Order::EMPTY;
        let mut open = 0;
        for (index, child) in children.iter().enumerate() {
            let (low, high) = self.bounds(child);
            if low >= target {
                return Ok(low);
            } else if high < target {
                most = most.max(high);
            } else {
                order.add(index, 0);
                open += 1;
            }
        }
        if open == 0 {
            return Ok(most);
        }

        let question = Question { pits, seeds, target, height: seeds - self.endgames.seeds() };
        if open > 1 {
            self.rank(question, children, &mut order);
        }
        let children = order.take(open).map(|index| &children[index]);
        let share = match self.team {
            Some(team) if open > 1 && team.shares(question.height) => {
                self.try_with(team, children, target)?
            }
            _ => self.try_alone(children, target, 2 * target > seeds)?,
        };
        Ok(most.max(share))
    }

    #[inline(always)]
    fn rank(&self, question: Question, children: &[Child], order: &mut Order) {
        let network = self.network.filter(|_| question.is_large());
        let advice = self.guide.map(|guide| guide.consider(question));
        for (index, Child { step, pit, .. }) in children.iter().enumerate() {
            if order.has(index) {
                let advised = |it: &Advice| it.score(*pit, traits(step, question.target, network));
                order.add(index, advice.as_ref().map_or_else(|| plain_promise(step), advised));
            }
        }
    }

    /// Once all the moves seem needed, each is listed a turn early, while another is searched.
    /// That hides much of the wait for memory.
    #[inline(always)]
    fn try_alone<'c>(
        &mut self,
        mut children: impl Iterator<Item = &'c Child>,
        target: i32,
        mut expects_to_fail: bool,
    ) -> Result<i32, OutOfNodes> {
        let mut moves = &mut Moves::new();
        let mut next_moves = &mut Moves::new();
        let mut list_next = |search: &Self, moves: &mut Moves| {
            children.next().inspect(|child| search.list(&child.step, target, moves))
        };
        let mut most = 0;
        let mut next = list_next(self, moves);
        while let Some(child) = next {
            let early = expects_to_fail.then(|| list_next(self, next_moves));
            most = most.max(child.step.share(self.search(child, moves)?));
            if most >= target {
                break;
            }
            next = early.unwrap_or_else(|| list_next(self, next_moves));
            mem::swap(&mut moves, &mut next_moves);
            expects_to_fail = true;
        }
        Ok(most)
    }

    /// The first move usually settles the matter, so every thread helps with it. A later one that
    /// another thread has claimed is put off until the rest are done.
    fn try_with<'c>(
        &mut self,
        team: &Team,
        children: impl Iterator<Item = &'c Child>,
        target: i32,
    ) -> Result<i32, OutOfNodes> {
        let mut most = 0;
        let mut put_off = Vec::new();
        for (place, child) in children.enumerate() {
            let claim = team.claim(child.slot);
            if claim.is_none() && place > 0 {
                put_off.push(child);
                continue;
            }
            most = most.max(self.follow(child, target)?);
            if most >= target {
                return Ok(most);
            }
        }
        Ok(most.max(self.try_alone(put_off.into_iter(), target, false)?))
    }

    #[inline(always)]
    fn assured(&self, pits: Pits) -> Known {
        let own = self.floors.of(pits.own);
        let other = self.floors.of(pits.other);
        Known { at_least: own.moving.into(), conceded: other.waiting.into() }
    }

    /// The least and the most that the mover gets with `child`, as far as the tables know.
    #[inline(always)]
    fn bounds(&self, Child { step, index, slot, .. }: &Child) -> (i32, i32) {
        if step.seeds <= self.endgames.seeds() {
            let share = step.share(self.endgames.share_at(*index));
            return (share, share);
        }
        self.proofs.get(*slot, step.seeds).after(step)
    }
}
