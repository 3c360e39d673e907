//! The exact search's tables, its allowance of nodes, and its threads.

use fastrand::Rng;

use super::{
    exact::{Search, Witness},
    guide::Guide,
    network::Network,
    nodes::OutOfNodes,
    team::{self, Team},
};
use crate::{
    engine::{
        data::bounds::Bounds,
        pits::Step,
        tables::{endgames::Endgames, floors::Floors, proofs::ProofTables, size::Size},
    },
    rules::Variant,
};

/// A test that ends within this many nodes is not worth starting threads for.
const NODES_ALONE: u64 = 2_000;
/// Relays make the endgames several times slower to build, and a long turn skips most of them.
const AVALANCHE_ENDGAMES_FEWER: u8 = 4;

pub struct Solver {
    variant: Variant,
    threads: usize,
    endgames: Endgames,
    floors: Floors,
    proofs: ProofTables,
    network: Option<Box<Network>>,
    guide: Option<Box<Guide>>,
    witness: Option<Box<Witness>>,
    nodes: u64,
    limit: u64,
}

impl Solver {
    pub(in crate::engine) fn new(variant: Variant, size: Size, threads: usize) -> Self {
        let fewer = if variant == Variant::Avalanche { AVALANCHE_ENDGAMES_FEWER } else { 0 };
        // Before any thread starts, and takes address space of its own.
        let proofs = ProofTables::with_megabytes(size.table_megabytes);
        let floors = Floors::build(variant);
        Self {
            variant,
            threads,
            endgames: Endgames::build(size.endgame_seeds.saturating_sub(fewer), variant, threads),
            floors,
            proofs,
            network: Network::trained(variant),
            guide: Guide::trained(variant),
            witness: None,
            nodes: 0,
            limit: u64::MAX,
        }
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) fn endgames(&self) -> &Endgames {
        &self.endgames
    }

    /// The positions expanded since the solver was made.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Drops all proofs, so that the next search does not depend on earlier ones.
    pub(crate) fn forget(&mut self) {
        self.proofs.clear();
    }

    /// Takes in what an earlier run proved.
    pub fn learn(&mut self, bounds: Bounds) {
        self.proofs.above(self.endgames.seeds()).trust(bounds);
    }

    /// From now on, `witness` is told the answer to each test, and each proof within it that took a
    /// million nodes or more.
    pub fn show_proofs_to(&mut self, witness: impl Fn(Bounds) + Send + Sync + 'static) {
        self.witness = Some(Box::new(witness));
    }

    /// Tries the moves in another order, which makes another proof of the same answers.
    pub fn reorder(&mut self, rng: &mut Rng) {
        if let Some(guide) = &mut self.guide {
            guide.shake(rng);
        }
    }

    /// Orders the moves by rule of thumb, as a measure of what the guide saves.
    pub fn dismiss_guide(&mut self) {
        self.guide = None;
    }

    /// Lets the tests that follow expand this many positions in all.
    pub(crate) fn allow(&mut self, nodes: u64) {
        self.limit = self.nodes.saturating_add(nodes);
    }

    /// Tests whether `step` brings the mover's share to `target`. If it does, the answer is a
    /// lower bound of at least `target`; if not, an upper bound below it.
    pub fn test(&mut self, step: &Step, target: i32) -> Result<i32, OutOfNodes> {
        let bound = self.test_with_team(step, target)?;
        if let Some(witness) = self.witness.as_ref().filter(|_| step.seeds > self.endgames.seeds())
        {
            let (gain, all) = (step.gain, step.gain + step.seeds);
            let (low, high) = if bound >= target { (bound, all) } else { (gain, bound) };
            let (least, most) =
                if step.again { (low - gain, high - gain) } else { (all - high, all - low) };
            witness(Bounds { pits: step.pits, least, most });
        }
        Ok(bound)
    }

    fn test_with_team(&mut self, step: &Step, target: i32) -> Result<i32, OutOfNodes> {
        let allowed = self.limit.saturating_sub(self.nodes);
        if self.threads == 1 || allowed <= NODES_ALONE {
            return self.test_on(1, allowed, step, target);
        }
        self.test_on(1, NODES_ALONE, step, target)
            .or_else(|_| self.test_on(self.threads, allowed - NODES_ALONE, step, target))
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
            guide: self.guide.as_deref(),
            team: team.as_ref(),
            witness: self.witness.as_deref(),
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
