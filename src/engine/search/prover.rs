//! Exact searches with no node limit, for callers that can wait: the command and the library.

use super::{
    estimator::Effort,
    root::{Goal, Root},
    solver::Solver,
};
use crate::{
    engine::{Engine, data::bounds::Bounds, pits::Pits},
    rules::{Pit, Position},
};

/// The budget for each move in the first round of [`prove_share`].
const FIRST_TRY_NODES: u64 = 4_000_000;

/// A driver that runs an exact search to completion, with hooks for checkpoints and progress.
pub struct Prover<'a> {
    pub engine: &'a mut Engine,
    /// Whether to use the atlas and the books, which are trusted without being proven again.
    pub uses_opening_data: bool,
    /// Looks up the bounds that earlier runs proved. They are trusted too.
    pub find_earlier: &'a dyn Fn(Pits) -> Option<Bounds>,
    /// Called with the solver before each proof, once its tables are built.
    pub prepare: &'a dyn Fn(&mut Solver),
    /// Called with the root whenever its bounds change.
    pub report: &'a dyn Fn(&Root),
}

impl Prover<'_> {
    pub fn solve(&mut self, position: Position, goal: Goal) -> Root {
        let root = self.known_root(position);
        self.prove(root, goal)
    }

    /// Returns the principal variation: best moves by both sides to the end of the game. `root`
    /// must have reached [`Goal::Best`].
    pub fn best_line(&mut self, mut root: Root) -> Vec<Pit> {
        let mut line = Vec::new();
        while let Some(pit) = root.proven_best() {
            (self.report)(&root);
            line.push(pit);
            let played = root.position().play_by(pit, self.engine.variant()).expect("a legal move");
            let margin = root.margin(root.best_lower_bound());
            root = self.known_root(played.after);
            root.learn_max_margin(if played.goes_again() { margin } else { -margin });
            self.find_best_move(&mut root);
        }
        line
    }

    /// Finds a move that achieves the root's upper bound, which is known to be its exact share.
    fn find_best_move(&mut self, root: &mut Root) {
        while !root.has_reached(Goal::Best) {
            self.begin(root);
            prove_share(root, root.best_upper_bound(), self.engine);
        }
    }

    fn begin(&mut self, root: &mut Root) {
        (self.report)(root);
        (self.prepare)(self.engine.solver(0));
        let effort = Effort::before_proof(&root.position());
        self.engine.estimate_root(root, effort);
        (self.report)(root);
    }

    /// Returns a root with the bounds that are known without searching.
    fn known_root(&self, position: Position) -> Root {
        let mut root = Root::unexplored(position, self.engine.variant());
        // The root needs the earlier bounds too. With other table sizes the estimates differ, and
        // the search could otherwise start on a move that needs a new proof.
        root.learn_child_bounds(self.find_earlier);
        if self.uses_opening_data { root.with_opening_data(self.engine) } else { root }
    }

    fn prove(&mut self, mut root: Root, goal: Goal) -> Root {
        // If the goal is already reached, the tables are never built.
        if !root.has_reached(goal) {
            self.begin(&mut root);
            while root.prove_next_test(self.engine.solver(u64::MAX), goal) == Ok(true) {
                (self.report)(&root);
            }
        }
        root
    }
}

/// Proves that some move reaches `share`, if any does. The moves are tried in turn with a growing
/// node budget, because the right move may be proven in a second while a wrong one takes an hour to
/// refute.
pub fn prove_share(root: &mut Root, share: i32, engine: &mut Engine) {
    let mut nodes = FIRST_TRY_NODES;
    while root.best_lower_bound() < share && share <= root.best_upper_bound() {
        root.test_each(engine.solver(0), share, nodes);
        nodes *= 4;
    }
}
