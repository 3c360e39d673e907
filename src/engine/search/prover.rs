//! Proofs that run to their end, for callers that can wait.

use super::{
    root::{Goal, Root},
    solver::Solver,
};
use crate::{
    engine::{Engine, data::bounds::Bounds, pits::Pits},
    rules::{Pit, Position},
};

const FIRST_TRY_NODES: u64 = 4_000_000;

pub struct Prover<'a> {
    pub engine: &'a mut Engine,
    /// Whether the atlas and the books are taken on trust.
    pub reads_books: bool,
    /// Finds what earlier runs proved, which is taken on trust too.
    pub find_earlier: &'a dyn Fn(Pits) -> Option<Bounds>,
    /// Gets the solver before each proof, once its tables are built.
    pub prepare: &'a dyn Fn(&mut Solver),
    /// Is shown the bounds so far, whenever they change.
    pub report: &'a dyn Fn(&Root),
}

impl Prover<'_> {
    pub fn solve(&mut self, position: Position, goal: Goal) -> Root {
        let root = self.known(position);
        self.prove(root, goal)
    }

    /// Best moves by both sides to the end of the game. `root` must have reached [`Goal::Best`].
    pub fn best_line(&mut self, mut root: Root) -> Vec<Pit> {
        let mut line = Vec::new();
        while let Some(pit) = root.proven_best() {
            (self.report)(&root);
            line.push(pit);
            let played = root.position().play_by(pit, self.engine.variant()).expect("a legal move");
            let margin = root.margin(root.assured());
            root = self.known(played.after);
            root.learn_best(if played.goes_again() { margin } else { -margin });
            self.reach_ceiling(&mut root);
        }
        line
    }

    /// Finds a move that keeps a margin already known.
    fn reach_ceiling(&mut self, root: &mut Root) {
        while !root.has_reached(Goal::Best) {
            self.begin(root);
            reach(root, root.ceiling(), self.engine);
        }
    }

    fn begin(&mut self, root: &mut Root) {
        (self.report)(root);
        (self.prepare)(self.engine.solver(0));
        root.survey(self.engine);
        (self.report)(root);
    }

    fn known(&self, position: Position) -> Root {
        let mut root = Root::unexplored(position, self.engine.variant());
        // Other tables give other guesses, which would start on a move that needs a new proof.
        root.recall(self.find_earlier);
        if self.reads_books { root.with_book(self.engine) } else { root }
    }

    fn prove(&mut self, mut root: Root, goal: Goal) -> Root {
        // What is already known needs no tables, and so no wait for them.
        if !root.has_reached(goal) {
            self.begin(&mut root);
            while root.prove_more(self.engine.solver(u64::MAX), goal) == Ok(true) {
                (self.report)(&root);
            }
        }
        root
    }
}

/// Proves that some move reaches `share`, if one does. The moves take turns, with ever more nodes,
/// because the right one may be proven in a second where a wrong one takes an hour to refute.
pub fn reach(root: &mut Root, share: i32, engine: &mut Engine) {
    let mut nodes = FIRST_TRY_NODES;
    while root.assured() < share && share <= root.ceiling() {
        root.try_each(engine.solver(0), share, nodes);
        nodes *= 4;
    }
}
