//! The solver, which owns the exact search's tables and node budget, and starts its threads.

use fastrand::Rng;

use super::{
    exact::{ProofListener, Search},
    network::ValueNetwork,
    nodes::OutOfNodes,
    ordering_network::OrderingNetwork,
    team::{self, Team},
};
use crate::{
    engine::{
        data::{bounds::Bounds, store::EngineData},
        pits::Step,
        tables::{endgames::Endgames, floors::Floors, proofs::ProofTables, size::Size},
    },
    rules::Variant,
};

/// A test runs on one thread for this many nodes first, because a short test is not worth starting
/// threads for.
const SINGLE_THREAD_NODES: u64 = 2_000;
/// Avalanche's endgame table covers this many fewer seeds. It is several times slower to build, and
/// a long turn skips most of it.
const AVALANCHE_ENDGAMES_FEWER: u8 = 4;

/// The exact solver for one variant.
pub struct Solver {
    variant: Variant,
    threads: usize,
    endgames: Endgames,
    floors: Floors,
    proofs: ProofTables,
    network: Option<Box<ValueNetwork>>,
    ordering: Option<Box<OrderingNetwork>>,
    listener: Option<Box<ProofListener>>,
    nodes: u64,
    limit: u64,
}

impl Solver {
    pub(in crate::engine) fn new(
        data: &EngineData,
        variant: Variant,
        size: Size,
        threads: usize,
    ) -> Self {
        let fewer = match variant {
            Variant::Standard | Variant::EmptyCapture | Variant::NoCapture => 0,
            Variant::Avalanche => AVALANCHE_ENDGAMES_FEWER,
            Variant::Oware => crate::engine::not_for_oware(),
        };
        // Allocated before any thread starts, because threads reserve address space of their own.
        let proofs = ProofTables::with_megabytes(size.table_megabytes);
        let floors = Floors::build(variant);
        Self {
            variant,
            threads,
            endgames: Endgames::build(size.endgame_seeds.saturating_sub(fewer), variant, threads),
            floors,
            proofs,
            network: ValueNetwork::trained(data, variant),
            ordering: OrderingNetwork::trained(data, variant),
            listener: None,
            nodes: 0,
            limit: u64::MAX,
        }
    }

    pub(in crate::engine) fn reload_networks(&mut self, data: &EngineData) {
        self.network = ValueNetwork::trained(data, self.variant);
        self.ordering = OrderingNetwork::trained(data, self.variant);
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) fn endgames(&self) -> &Endgames {
        &self.endgames
    }

    /// Returns the number of positions expanded since the solver was created.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Clears the transposition tables, so that the next search does not depend on earlier ones.
    pub(crate) fn clear_proofs(&mut self) {
        self.proofs.clear();
    }

    /// Adds bounds from an earlier run to the transposition table, without checking them.
    pub fn learn(&mut self, bounds: Bounds) {
        self.proofs.above(self.endgames.seeds()).put_trusted(bounds);
    }

    /// Sets a callback that receives the result of each test, and of each proof within a test that
    /// took about a million nodes or more.
    pub fn on_proof(&mut self, listener: impl Fn(Bounds) + Send + Sync + 'static) {
        self.listener = Some(Box::new(listener));
    }

    /// Perturbs the move ordering, so that the same results are reached by a different proof.
    pub fn reorder(&mut self, rng: &mut Rng) {
        if let Some(ordering) = &mut self.ordering {
            ordering.perturb(rng);
        }
    }

    /// Falls back on the heuristic move ordering, to measure how many nodes the network saves.
    pub fn disable_ordering_network(&mut self) {
        self.ordering = None;
    }

    /// Sets the budget: the tests that follow may expand this many positions in total.
    pub(crate) fn allow(&mut self, nodes: u64) {
        self.limit = self.nodes.saturating_add(nodes);
    }

    /// Tests whether the mover's share after `step` is at least `target`. If so, returns a lower
    /// bound of at least `target`. If not, returns an upper bound below `target`.
    pub fn test(&mut self, step: &Step, target: i32) -> Result<i32, OutOfNodes> {
        let bound = self.test_with_team(step, target)?;
        if let Some(listener) =
            self.listener.as_ref().filter(|_| step.seeds > self.endgames.seeds())
        {
            let (gain, all) = (step.gain, step.gain + step.seeds);
            let (low, high) = if bound >= target { (bound, all) } else { (gain, bound) };
            let (least, most) =
                if step.again { (low - gain, high - gain) } else { (all - high, all - low) };
            listener(Bounds { pits: step.pits, least, most });
        }
        Ok(bound)
    }

    fn test_with_team(&mut self, step: &Step, target: i32) -> Result<i32, OutOfNodes> {
        let allowed = self.limit.saturating_sub(self.nodes);
        if self.threads == 1 || allowed <= SINGLE_THREAD_NODES {
            return self.test_on(1, allowed, step, target);
        }
        self.test_on(1, SINGLE_THREAD_NODES, step, target)
            .or_else(|_| self.test_on(self.threads, allowed - SINGLE_THREAD_NODES, step, target))
    }

    fn test_on(
        &mut self,
        threads: usize,
        nodes: u64,
        step: &Step,
        target: i32,
    ) -> Result<i32, OutOfNodes> {
        let team = (threads > 1).then(|| Team::new(step.seeds - self.endgames.seeds()));
        let search = Search {
            variant: self.variant,
            endgames: &self.endgames,
            floors: &self.floors,
            proofs: self.proofs.above(self.endgames.seeds()),
            network: self.network.as_deref(),
            ordering: self.ordering.as_deref(),
            team: team.as_ref(),
            listener: self.listener.as_deref(),
            nodes: 0,
            limit: nodes.div_ceil(threads as u64),
        };
        let outcomes = team::run(threads, || {
            let mut search = search;
            let bound = search.test(step, target);
            if let Some(team) = &team {
                team.stop();
            }
            (bound, search.nodes)
        });
        self.nodes += outcomes.iter().map(|&(_, nodes)| nodes).sum::<u64>();
        outcomes.iter().find_map(|&(bound, _)| bound.ok()).ok_or(OutOfNodes)
    }
}
