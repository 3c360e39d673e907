//! Search, tables, opening data and the levels. `docs/engine.md` tells how they fit.

pub mod data;
pub mod levels;
pub mod pits;
pub mod search;
pub mod tables;

use std::num::NonZeroUsize;

use pits::Pits;
use search::{
    estimator::{Effort, Estimator},
    network::Network,
    root::{Goal, Root},
    solver::Solver,
};
pub use tables::memory::{OUT_OF_MEMORY, is_granted};
use tables::{
    endgames::Endgames,
    size::{self, Size},
    transposition::TranspositionTable,
};

use crate::rules::{Pit, Position, Variant};

/// Owns the search's memory, and keeps it true to one variant.
pub struct Engine {
    variant: Variant,
    size: Size,
    threads: usize,
    network: Option<Box<Network>>,
    estimates: TranspositionTable,
    /// Built on first use, which takes a moment.
    solver: Option<Solver>,
}

impl Engine {
    pub fn new(variant: Variant, size: Size) -> Self {
        let network = Network::trained(variant);
        let estimates = TranspositionTable::with_megabytes(size::ESTIMATES_MEGABYTES);
        Self { variant, size, threads: 1, network, estimates, solver: None }
    }

    /// Shares each proof among this many threads. The answers stay the same; node counts vary.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: threads.get(), solver: None, ..self }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Makes the solver at least this large from its next use.
    pub(crate) fn grow_to(&mut self, size: Size) {
        if size.endgame_seeds > self.size.endgame_seeds {
            self.size = size;
            self.solver = None;
        }
    }

    /// Drops everything that was worked out under another variant.
    pub fn set_variant(&mut self, variant: Variant) {
        if variant != self.variant {
            self.variant = variant;
            self.network = Network::trained(variant);
            self.solver = None;
        }
    }

    /// The solver, allowed `nodes` more nodes.
    pub fn solver(&mut self, nodes: u64) -> &mut Solver {
        let solver =
            self.solver.get_or_insert_with(|| Solver::new(self.variant, self.size, self.threads));
        solver.allow(nodes);
        solver
    }

    /// Drops all proofs, so that the next search does not depend on earlier ones.
    pub fn forget(&mut self) {
        self.solver(0).forget();
    }

    /// The moves of a position, guessed at and ready to be proven.
    pub fn survey(&mut self, position: Position) -> Root {
        let mut root = Root::unexplored(position, self.variant);
        root.survey(self);
        root
    }

    /// Proves `goal`, however long that takes.
    pub fn solve(&mut self, position: Position, goal: Goal) -> Root {
        let mut root = self.survey(position);
        root.prove(self.solver(u64::MAX), goal).expect("no search lasts 2^64 nodes");
        root
    }

    /// Each move's likely share, best first, with the help of the endgame table.
    pub(crate) fn estimate(&mut self, position: &Position, effort: Effort) -> Vec<(Pit, i32)> {
        let solver =
            self.solver.get_or_insert_with(|| Solver::new(self.variant, self.size, self.threads));
        self.estimates.clear_for(effort.nodes);
        Estimator::new(
            self.variant,
            self.network.as_deref(),
            solver.endgames(),
            &mut self.estimates,
        )
        .rank(Pits::of(position), effort)
    }

    /// Like [`Engine::estimate`], but with no endgame table to wait for or to lean on.
    pub fn glance(&mut self, position: &Position, effort: Effort) -> Vec<(Pit, i32)> {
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
