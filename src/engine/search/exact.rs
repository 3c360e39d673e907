//! The exact search, as run by one thread. It is a null-window search: it only tests whether the
//! mover's share is at least a target. Its results depend only on the rules, the endgame table, the
//! floors and its own earlier results.

use std::mem;

use super::{
    network::ValueNetwork,
    nodes::OutOfNodes,
    ordering::{MoveQueue, heuristic_score},
    ordering_network::{MoveScorer, OrderingNetwork, SearchNode, features},
    team::Team,
    turns::{TurnSearch, has_long_turns},
};
use crate::{
    engine::{
        data::bounds::Bounds,
        pits::{Pits, Step, filled},
        tables::{
            endgames::Endgames,
            floors::Floors,
            grid::index_of,
            proofs::{Proofs, ProvenShares},
            transposition::HashedKey,
        },
    },
    rules::Variant,
};

/// In avalanche, the node budget for finding a single turn that reaches the target.
const ONE_TURN_NODES: u64 = 2_000;

/// A proof of this many nodes, a fraction of a second's work, is worth saving as a checkpoint.
const LARGE_PROOF_NODES: u64 = 1 << 20;

/// A callback for each large proof. It runs on the thread that made the proof.
pub(crate) type ProofListener = dyn Fn(Bounds) + Send + Sync;

/// A move, and where the position after it is found in the tables.
#[derive(Clone, Copy, Default)]
struct Child {
    step: Step,
    /// The position's index in the endgame table if that covers it. Otherwise `key` is set instead.
    index: usize,
    key: HashedKey,
    pit: usize,
}

/// A position's target, and those of its moves that the floors do not decide.
struct Moves {
    target: i32,
    /// The bound on the share that the floors give for the moves that they do decide.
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

/// One thread's view of the solver's tables and networks, with its own node count.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub variant: Variant,
    pub endgames: &'a Endgames,
    pub floors: &'a Floors,
    pub proofs: Proofs<'a>,
    pub network: Option<&'a ValueNetwork>,
    pub ordering: Option<&'a OrderingNetwork>,
    /// The state shared with other threads that run the same test, if there are any.
    pub team: Option<&'a Team>,
    pub listener: Option<&'a ProofListener>,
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

    /// Searches the position after `child`, and returns a bound on the share of the side that
    /// moved.
    fn follow(&mut self, child: &Child, target: i32) -> Result<i32, OutOfNodes> {
        let mut moves = Moves::new();
        self.generate_moves(&child.step, target, &mut moves);
        Ok(child.step.share(self.search(child, &moves)?))
    }

    /// Generates the moves of the position after `from`, and prefetches their table entries.
    fn generate_moves(&self, from: &Step, target: i32, moves: &mut Moves) {
        use Variant::{Avalanche, EmptyCapture, NoCapture, Standard};
        // Passing a constant makes the compiler specialise the code for each variant.
        match self.variant {
            Standard => self.generate_moves_by(Standard, from, target, moves),
            EmptyCapture => self.generate_moves_by(EmptyCapture, from, target, moves),
            NoCapture => self.generate_moves_by(NoCapture, from, target, moves),
            Avalanche => self.generate_moves_by(Avalanche, from, target, moves),
            Variant::Oware => crate::engine::not_for_oware(),
        }
    }

    #[inline(always)]
    fn generate_moves_by(&self, variant: Variant, from: &Step, target: i32, moves: &mut Moves) {
        let target = from.next_target(target);
        let mut settled = 0;
        let mut count = 0;
        for pit in filled(from.pits.own) {
            let step = from.pits.sow(pit, from.seeds, variant);
            let (low, high) = self.floor_bounds(step.pits).after(&step);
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

    /// Computes the child's endgame index or its hashed key, and prefetches that entry.
    #[inline(always)]
    fn locate(&self, Child { step, index, key, .. }: &mut Child) {
        if step.seeds <= self.endgames.seeds() {
            *index = index_of(step.pits);
            self.endgames.prefetch(*index);
        } else {
            *key = HashedKey::of(step.pits);
            self.proofs.prefetch(*key, step.seeds);
        }
    }

    /// Returns a bound on the share of the player who moves after `from`.
    fn search(&mut self, from: &Child, moves: &Moves) -> Result<i32, OutOfNodes> {
        if moves.count == 0 {
            self.nodes += 1;
            return Ok(moves.settled);
        }
        let seeds = from.step.seeds;
        let target = moves.target;
        let key = from.key;
        let mut known = self.proofs.get(key, seeds);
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

        let starts_long_turn = has_long_turns(self.variant) && !from.step.again;
        let share = match starts_long_turn.then(|| self.stored_in_one_turn(from.step.pits, target))
        {
            Some(stored) if stored >= target => stored,
            _ => self.expand(moves, from.step.pits, seeds)?,
        };
        if share >= target {
            known.at_least = share;
        } else {
            known.conceded = seeds - share;
        }
        let nodes = self.nodes - nodes_before;
        self.proofs.put(key, seeds, known, nodes);
        if nodes >= LARGE_PROOF_NODES
            && let Some(listener) = self.listener
        {
            listener(known.bounds(from.step.pits));
        }
        Ok(share)
    }

    /// An avalanche turn often reaches the target by itself, and then no reply needs to be
    /// searched.
    fn stored_in_one_turn(&mut self, pits: Pits, target: i32) -> i32 {
        let mut turns = TurnSearch::new(self.variant, ONE_TURN_NODES);
        let stored = turns.most(pits, target);
        self.nodes += turns.nodes();
        stored
    }

    /// Searches the moves, and returns a bound on the mover's share.
    #[inline(always)]
    fn expand(&mut self, moves: &Moves, pits: Pits, seeds: i32) -> Result<i32, OutOfNodes> {
        let target = moves.target;
        let children = &moves.children[..moves.count];
        // The children's table entries may decide the test without any search.
        let mut most = moves.settled;
        let mut order = MoveQueue::EMPTY;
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

        let node = SearchNode { pits, seeds, target, height: seeds - self.endgames.seeds() };
        if open > 1 {
            self.rank(node, children, &mut order);
        }
        let children = order.take(open).map(|index| &children[index]);
        let share = match self.team {
            Some(team) if open > 1 && team.divides_at(node.height) => {
                self.search_in_team(team, children, target)?
            }
            _ => self.search_alone(children, target, 2 * target > seeds)?,
        };
        Ok(most.max(share))
    }

    #[inline(always)]
    fn rank(&self, node: SearchNode, children: &[Child], order: &mut MoveQueue) {
        let network = self.network.filter(|_| node.is_large());
        let scorer = self.ordering.map(|ordering| ordering.scorer(node));
        for (index, Child { step, pit, .. }) in children.iter().enumerate() {
            if order.has(index) {
                let network_score =
                    |it: &MoveScorer| it.score(*pit, features(step, node.target, network));
                order.add(
                    index,
                    scorer.as_ref().map_or_else(|| heuristic_score(step), network_score),
                );
            }
        }
    }

    /// Searches the children in order. Once it looks as if all will be needed, each child's moves
    /// are generated one child ahead, so that their prefetches overlap with the current search.
    #[inline(always)]
    fn search_alone<'c>(
        &mut self,
        mut children: impl Iterator<Item = &'c Child>,
        target: i32,
        mut expects_to_fail: bool,
    ) -> Result<i32, OutOfNodes> {
        let mut moves = &mut Moves::new();
        let mut next_moves = &mut Moves::new();
        let mut generate_next = |search: &Self, moves: &mut Moves| {
            children.next().inspect(|child| search.generate_moves(&child.step, target, moves))
        };
        let mut most = 0;
        let mut next = generate_next(self, moves);
        while let Some(child) = next {
            let early = expects_to_fail.then(|| generate_next(self, next_moves));
            most = most.max(child.step.share(self.search(child, moves)?));
            if most >= target {
                break;
            }
            next = early.unwrap_or_else(|| generate_next(self, next_moves));
            mem::swap(&mut moves, &mut next_moves);
            expects_to_fail = true;
        }
        Ok(most)
    }

    /// Searches the children together with other threads. The first child usually decides the test,
    /// so every thread searches it. A later child that another thread has claimed is deferred until
    /// the rest are done.
    fn search_in_team<'c>(
        &mut self,
        team: &Team,
        children: impl Iterator<Item = &'c Child>,
        target: i32,
    ) -> Result<i32, OutOfNodes> {
        let mut most = 0;
        let mut deferred = Vec::new();
        for (place, child) in children.enumerate() {
            let claim = team.claim(child.key);
            if claim.is_none() && place > 0 {
                deferred.push(child);
                continue;
            }
            most = most.max(self.follow(child, target)?);
            if most >= target {
                return Ok(most);
            }
        }
        Ok(most.max(self.search_alone(deferred.into_iter(), target, false)?))
    }

    /// Returns the bounds that the floors give for a position.
    #[inline(always)]
    fn floor_bounds(&self, pits: Pits) -> ProvenShares {
        let own = self.floors.of(pits.own);
        let other = self.floors.of(pits.other);
        ProvenShares { at_least: own.moving.into(), conceded: other.waiting.into() }
    }

    /// Returns the tables' lower and upper bound on the mover's share after this move.
    #[inline(always)]
    fn bounds(&self, Child { step, index, key, .. }: &Child) -> (i32, i32) {
        if step.seeds <= self.endgames.seeds() {
            let share = step.share(self.endgames.share_at(*index));
            return (share, share);
        }
        self.proofs.get(*key, step.seeds).after(step)
    }
}
