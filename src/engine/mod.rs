//! The engine: search, tables, opening data and computer levels. See `docs/engine.md` for an
//! overview, and for the terms *share*, *bound* and *floor*.

pub mod data;
pub mod levels;
pub mod oware;
pub mod pits;
pub mod search;
pub(crate) mod sort;
pub mod tables;

use std::{num::NonZeroUsize, sync::Arc};

use data::{
    file::DataFile,
    store::{BadDataFile, EngineData},
};
use pits::Pits;
use search::{
    estimator::{Effort, Estimator},
    network::ValueNetwork,
    root::{Goal, Root},
    solver::Solver,
};
pub use tables::memory::{OUT_OF_MEMORY, can_allocate};
use tables::{
    endgames::Endgames,
    size::{self, Size},
    transposition::TranspositionTable,
};

use crate::rules::{Pit, Position, Variant};

/// Kalah's searches assume that no position can come twice, so Oware never reaches them.
#[cold]
fn not_for_oware() -> ! {
    unreachable!("Oware has an engine of its own")
}

/// The networks and tables that Kalah's searches use. They are valid for one variant at a time.
pub struct Engine {
    data: Arc<EngineData>,
    variant: Variant,
    size: Size,
    threads: usize,
    network: Option<Box<ValueNetwork>>,
    estimates: TranspositionTable,
    /// Built on first use, because its endgame table takes time to compute.
    solver: Option<Solver>,
}

impl Engine {
    /// Creates an engine that has all of its data.
    pub fn new(variant: Variant, size: Size) -> Self {
        Self::with_data(EngineData::built_in(), variant, size)
    }

    pub fn with_data(data: Arc<EngineData>, variant: Variant, size: Size) -> Self {
        let network = ValueNetwork::trained(&data, variant);
        let estimates = TranspositionTable::with_megabytes(size::ESTIMATES_MEGABYTES);
        Self { data, variant, size, threads: 1, network, estimates, solver: None }
    }

    /// Runs each exact search on this many threads. Results stay the same, but node counts vary.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: threads.get(), solver: None, ..self }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn data(&self) -> &EngineData {
        &self.data
    }

    /// Adds a downloaded file. Any search that starts afterwards uses it.
    pub(crate) fn add_data(&mut self, file: DataFile, packed: &[u8]) -> Result<(), BadDataFile> {
        self.data.add(file, packed)?;
        self.network = ValueNetwork::trained(&self.data, self.variant);
        if let Some(solver) = &mut self.solver {
            solver.reload_networks(&self.data);
        }
        Ok(())
    }

    /// Makes the solver at least this large. A smaller solver is dropped, and rebuilt on next use.
    pub(crate) fn grow_to(&mut self, size: Size) {
        if size.endgame_seeds > self.size.endgame_seeds {
            self.size = size;
            self.solver = None;
        }
    }

    /// Switches variant, and drops everything that was computed for the previous one.
    pub fn set_variant(&mut self, variant: Variant) {
        if variant != self.variant {
            self.variant = variant;
            self.network = ValueNetwork::trained(&self.data, variant);
            self.solver = None;
        }
    }

    /// Returns the solver, with a budget of `nodes` further nodes.
    pub fn solver(&mut self, nodes: u64) -> &mut Solver {
        let solver = self
            .solver
            .get_or_insert_with(|| Solver::new(&self.data, self.variant, self.size, self.threads));
        solver.allow(nodes);
        solver
    }

    /// Clears the solver's transposition tables, so that the next search does not depend on earlier
    /// ones.
    pub fn clear_proofs(&mut self) {
        self.solver(0).clear_proofs();
    }

    /// Creates a root for the position, and estimates its moves with this effort.
    pub(crate) fn new_root(&mut self, position: Position, effort: Effort) -> Root {
        let mut root = Root::unexplored(position, self.variant);
        self.estimate_root(&mut root, effort);
        root
    }

    /// Creates a root whose estimates are good enough to start a full proof from.
    pub fn estimated_root(&mut self, position: Position) -> Root {
        self.new_root(position, Effort::before_proof(&position))
    }

    /// Replaces the root's estimates with those of a new search.
    pub(crate) fn estimate_root(&mut self, root: &mut Root, effort: Effort) {
        root.set_guesses(self.estimate(&root.position(), effort));
    }

    /// Searches until `goal` is proven, with no node limit.
    pub fn solve(&mut self, position: Position, goal: Goal) -> Root {
        let mut root = self.estimated_root(position);
        root.prove(self.solver(u64::MAX), goal).expect("no search lasts 2^64 nodes");
        root
    }

    /// Returns each move's estimated share, best first, using the endgame table.
    pub(crate) fn estimate(&mut self, position: &Position, effort: Effort) -> Vec<(Pit, i32)> {
        let solver = self
            .solver
            .get_or_insert_with(|| Solver::new(&self.data, self.variant, self.size, self.threads));
        self.estimates.clear_for(effort.nodes);
        Estimator::new(
            self.variant,
            self.network.as_deref(),
            solver.endgames(),
            &mut self.estimates,
        )
        .rank(Pits::of(position), effort)
    }

    /// Like [`Engine::estimate`], but without the endgame table, so there is no wait to build it.
    pub fn estimate_without_endgames(
        &mut self,
        position: &Position,
        effort: Effort,
    ) -> Vec<(Pit, i32)> {
        self.estimates.clear_for(effort.nodes);
        Estimator::new(
            self.variant,
            self.network.as_deref(),
            &Endgames::build(0, self.variant, 1),
            &mut self.estimates,
        )
        .rank(Pits::of(position), effort)
    }
}
