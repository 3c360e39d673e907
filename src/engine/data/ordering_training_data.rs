//! Generates training data for the move-ordering network, by measuring how many nodes each move
//! takes to prove a target.

use fastrand::Rng;

use super::samples::positions;
use crate::{
    engine::{
        pits::{Pits, Step},
        search::{
            exact::Search,
            network::{ONE_SEED, ValueNetwork},
            ordering_network::{FEATURES, OrderingNetwork, SearchNode, features},
        },
        tables::{endgames::Endgames, floors::Floors, proofs::ProofTables},
    },
    rules::{Pit, Rules},
};

/// The smallest transposition tables are full after this many nodes.
const NODES_BETWEEN_CLEARINGS: u64 = 400_000;

/// The outcome of testing one move: whether it proved the target, and in how many nodes.
#[derive(Clone, Copy, Default)]
pub(super) struct MoveOutcome {
    pub pit: usize,
    pub features: [i16; FEATURES],
    pub nodes: u64,
    pub proves: bool,
}

/// One training example: a node whose target can be reached, with the outcomes of several moves.
pub(super) struct TrainingExample {
    pub node: SearchNode,
    pub outcomes: Vec<MoveOutcome>,
    /// The node count of the cheapest proof.
    pub cheapest_nodes: u64,
}

/// A generator of training examples. It starts from positions of plausible games, follows their
/// proofs down the tree, and tests every move on the way.
pub(super) struct ExampleGenerator<'a> {
    pub rules: Rules,
    pub endgames: &'a Endgames,
    pub floors: &'a Floors,
    pub network: &'a ValueNetwork,
    pub ordering: Option<&'a OrderingNetwork>,
    /// A node that costs more than this gives no example, and one of its children is tried instead.
    pub node_limit: u64,
}

impl ExampleGenerator<'_> {
    /// Generates examples until about `nodes` nodes have been searched.
    pub(super) fn generate(&self, nodes: u64, rng: &mut Rng) -> Vec<TrainingExample> {
        // Each pit has its own table, so that no move benefits from those tested before it.
        let mut tables = Pit::ALL.map(|_| ProofTables::with_megabytes(2));
        let mut examples = Vec::new();
        let mut pending = Vec::new();
        let mut spent = 0;
        while spent < nodes {
            if pending.is_empty() {
                pending = self.starting_nodes(rng);
            }
            // The tables are cleared at each level of the tree, because the search of a parent has
            // left its children's results in them.
            let mut cleared_at = None;
            for node in std::mem::take(&mut pending) {
                if cleared_at.is_none_or(|at| spent > at + NODES_BETWEEN_CLEARINGS) {
                    tables.iter_mut().for_each(ProofTables::clear);
                    cleared_at = Some(spent);
                }
                let outcomes = self.test_moves(node, &mut tables, rng);
                spent += outcomes.iter().map(|it| it.nodes).sum::<u64>();
                pending.extend(self.next_nodes(node, &outcomes, rng));
                let cheapest_nodes = cheapest(&outcomes).map_or(0, |it| it.nodes);
                let outcomes: Vec<_> = outcomes.into_iter().filter(|it| it.nodes > 0).collect();
                if cheapest_nodes > 0 && outcomes.len() > 1 {
                    examples.push(TrainingExample { node, outcomes, cheapest_nodes });
                }
            }
        }
        examples
    }

    /// Picks starting nodes with targets near the estimated share. Larger positions get a wider
    /// spread of targets, because a close target would cost too much there.
    fn starting_nodes(&self, rng: &mut Rng) -> Vec<SearchNode> {
        let known = self.endgames.seeds() as u8;
        let starts: Vec<_> = positions(self.rules, known + 8..=known + 36, rng).take(100).collect();
        let node = |position| {
            let pits = Pits::of(position);
            let seeds = pits.seeds();
            let height = seeds - self.endgames.seeds();
            let spread = 1 + height / 4;
            let target = self.network.share(pits, seeds) / ONE_SEED + 1 + rng.i32(-spread..=spread);
            SearchNode { pits, seeds, target: target.clamp(1, seeds), height }
        };
        starts.iter().map(node).collect()
    }

    /// Tests each move, the most promising first, so that the others can be abandoned once they
    /// cost much more than the cheapest proof.
    fn test_moves(
        &self,
        node: SearchNode,
        tables: &mut [ProofTables; 6],
        rng: &mut Rng,
    ) -> Vec<MoveOutcome> {
        let SearchNode { pits, target, .. } = node;
        let network = node.is_large().then_some(self.network);
        let mut steps: Vec<_> = pits.steps(self.rules.variant()).collect();
        rng.shuffle(&mut steps);
        steps.sort_by_cached_key(|(_, step)| -self.likely_share(step));
        let mut outcomes = Vec::new();
        for (pit, step) in steps {
            let cheapest_nodes = cheapest(&outcomes).map(|it| it.nodes);
            let mut search = Search {
                variant: self.rules.variant(),
                endgames: self.endgames,
                floors: self.floors,
                proofs: tables[pit.index()].above(self.endgames.seeds()),
                network: Some(self.network),
                ordering: self.ordering,
                team: None,
                listener: None,
                nodes: 0,
                limit: cheapest_nodes.map_or(self.node_limit, |nodes| 3 * nodes + 10),
            };
            let bound = search.test(&step, target);
            outcomes.push(MoveOutcome {
                pit: pit.index(),
                features: features(&step, target, network),
                nodes: search.nodes,
                proves: bound.is_ok_and(|bound| bound >= target),
            });
            if bound.is_err() && cheapest_nodes.is_none() {
                break;
            }
        }
        outcomes
    }

    fn likely_share(&self, step: &Step) -> i32 {
        step.share((self.network.share(step.pits, step.seeds) + ONE_SEED / 2) / ONE_SEED)
    }

    /// Returns the children that a proof would visit next. If a move proves the target, that is its
    /// child. If every move fails, it is a sample of them, weighted towards the expensive ones.
    fn next_nodes(
        &self,
        node: SearchNode,
        outcomes: &[MoveOutcome],
        rng: &mut Rng,
    ) -> Vec<SearchNode> {
        let SearchNode { pits, seeds, target, .. } = node;
        let variant = self.rules.variant();
        let sow = |outcome: &MoveOutcome| pits.sow(outcome.pit, seeds, variant);
        let total: u64 = outcomes.iter().map(|it| it.nodes).sum();
        let steps: Vec<Step> = if let Some(best) = cheapest(outcomes) {
            Vec::from_iter((best.nodes > 1).then(|| sow(best)))
        } else if outcomes.iter().all(|it| it.nodes < self.node_limit) {
            let followed = if total > 300 { 4 } else { 2 };
            outcomes.iter().filter(|it| rng.u64(..=total) < followed * it.nodes).map(sow).collect()
        } else if self.likely_share(&sow(&outcomes[0])) >= target {
            vec![sow(&outcomes[0])]
        } else {
            Vec::from_iter(rng.choice(Vec::from_iter(pits.steps(variant))).map(|(_, step)| step))
        };
        let to_node = |step: Step| SearchNode {
            pits: step.pits,
            seeds: step.seeds,
            target: step.next_target(target),
            height: step.seeds - self.endgames.seeds(),
        };
        let is_open = |it: &SearchNode| it.height > 0 && (1..=it.seeds).contains(&it.target);
        steps.into_iter().map(to_node).filter(is_open).collect()
    }
}

fn cheapest(outcomes: &[MoveOutcome]) -> Option<&MoveOutcome> {
    outcomes.iter().filter(|it| it.proves).min_by_key(|it| it.nodes)
}
