//! An allowance of solver nodes, shared by the searches of one step.

use crate::engine::{
    Engine,
    levels::master::SLICE,
    search::{estimator::Effort, root::Root, solver::Solver},
};

#[derive(Clone, Copy)]
pub(super) struct Slice {
    /// The solver's node count at which the slice ends.
    until: u64,
}

impl Slice {
    /// About a quarter of a second in a browser.
    pub(crate) fn whole(engine: &mut Engine) -> Self {
        Self::part(engine, 1)
    }

    /// A whole slice divided by `parts`.
    pub(crate) fn part(engine: &mut Engine, parts: u64) -> Self {
        Self { until: engine.solver(0).nodes() + SLICE / parts }
    }

    pub(crate) fn is_spent(self, engine: &mut Engine) -> bool {
        engine.solver(0).nodes() >= self.until
    }

    /// Works towards who wins, and tells whether the slice was enough.
    pub(crate) fn prove_result(self, root: &mut Root, engine: &mut Engine) -> bool {
        // A draw is tested first, because that is the test that the winner's last move passed.
        [0, 1].into_iter().all(|margin| root.retrace(self.solver(engine), margin).is_ok())
    }

    /// The solver, allowed what is left.
    pub(crate) fn solver(self, engine: &mut Engine) -> &mut Solver {
        self.solver_up_to(engine, u64::MAX)
    }

    /// The solver, allowed what is left or `nodes`, whichever is less.
    pub(crate) fn solver_up_to(self, engine: &mut Engine, nodes: u64) -> &mut Solver {
        let left = self.until.saturating_sub(engine.solver(0).nodes());
        engine.solver(left.min(nodes))
    }
}

/// An estimate of every move that takes a whole slice divided by `parts`.
pub(super) fn look(parts: u64) -> Effort {
    Effort::all_moves(SLICE / 2 / parts)
}
