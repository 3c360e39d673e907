//! The node budget for one step of a search.

use crate::engine::{
    Engine,
    levels::master::SLICE,
    search::{estimator::Effort, root::Root, solver::Solver},
};

/// A budget of solver nodes, which all the searches of one step share.
#[derive(Clone, Copy)]
pub(super) struct Slice {
    /// The solver's node count at which the slice ends.
    until: u64,
}

impl Slice {
    /// A full slice, which takes about a quarter of a second in a browser.
    pub(crate) fn full(engine: &mut Engine) -> Self {
        Self::part(engine, 1)
    }

    /// A full slice divided by `parts`.
    pub(crate) fn part(engine: &mut Engine, parts: u64) -> Self {
        Self { until: engine.solver(0).nodes() + SLICE / parts }
    }

    pub(crate) fn is_spent(self, engine: &mut Engine) -> bool {
        engine.solver(0).nodes() >= self.until
    }

    /// Works on proving who wins. Returns whether the proof finished within the slice.
    pub(crate) fn prove_result(self, root: &mut Root, engine: &mut Engine) -> bool {
        // Test for a draw first: the winner's last move passed that same test, so the transposition
        // table is likely to have the answer.
        [0, 1]
            .into_iter()
            .all(|margin| root.test_in_solver_order(self.solver(engine), margin).is_ok())
    }

    /// Returns the solver, limited to the nodes that remain in the slice.
    pub(crate) fn solver(self, engine: &mut Engine) -> &mut Solver {
        self.solver_up_to(engine, u64::MAX)
    }

    /// Returns the solver, limited to `nodes` or the rest of the slice, whichever is less.
    pub(crate) fn solver_up_to(self, engine: &mut Engine, nodes: u64) -> &mut Solver {
        let left = self.until.saturating_sub(engine.solver(0).nodes());
        engine.solver(left.min(nodes))
    }
}

/// The effort for an estimate of every move that takes about as long as a slice divided by `parts`.
pub(super) fn estimate_effort(parts: u64) -> Effort {
    Effort::all_moves(SLICE / 2 / parts)
}
