//! Reviews a game of Oware within a fixed number of nodes for each move.
//!
//! The work runs backwards from the last move, because a proof of one position helps to prove the
//! move that led to it. Only a move that seems to be a mistake gets a close look.

use super::judge::{CLOSE_LOOK_NODES, explain, may_be_a_mistake, verdict};
use crate::{
    coach::{
        oware::reasons::explain_move,
        review::{Review, ReviewedMove},
        search::margins,
    },
    engine::{
        oware::OwareEngine,
        search::root::{Goal, Root},
    },
    rules::Game,
};

/// The estimate that every move has in the first answer, and the one that it gets in its turn.
const FIRST_NODES: u64 = 1_000;
const ESTIMATE_NODES: u64 = 50_000;
const PROOF_NODES: u64 = 100_000;
/// Proofs are given up after this many moves in a row without one.
const MAX_FAILED_PROOFS: u32 = 3;
/// A step ends once it has used this many nodes.
const STEP_NODES: u64 = 400_000;

/// A search that produces the [`Review`] of a game.
pub struct Reviewer {
    game: Game,
    /// The root of the position before each move.
    roots: Vec<Root>,
    /// The moves before this index have only their first estimate.
    unjudged: usize,
    failed_proofs: u32,
    review: Review,
}

impl Reviewer {
    /// Starts with a quick estimate of every move.
    pub fn new(game: &Game, engine: &mut OwareEngine) -> Self {
        let (mut roots, mut moves, mut replay) = (Vec::new(), Vec::new(), game.until(0));
        for &pit in game.pits() {
            let root = engine.estimated_root(&replay, FIRST_NODES);
            let verdict = margins::verdict(&root, pit);
            moves.push(ReviewedMove { verdict, random_move_cost: 0, praise: None });
            roots.push(root);
            replay = replay.then(&[pit]);
        }
        let review = Review { is_done: moves.is_empty(), moves, depth: 0, percent: 0 };
        Self { game: game.clone(), unjudged: roots.len(), roots, failed_proofs: 0, review }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Judges the next few moves.
    pub fn step(&mut self, engine: &mut OwareEngine) {
        let until = engine.nodes() + STEP_NODES;
        while self.unjudged > 0 && engine.nodes() < until {
            self.unjudged -= 1;
            self.review.moves[self.unjudged] = self.judge(self.unjudged, engine);
        }
        self.review.percent = (100 - 100 * self.unjudged / self.roots.len().max(1)) as u8;
        self.review.is_done = self.unjudged == 0;
    }

    /// Runs the review to its end.
    pub fn finish(mut self, engine: &mut OwareEngine) -> Review {
        while !self.review.is_done {
            self.step(engine);
        }
        self.review
    }

    fn judge(&mut self, index: usize, engine: &mut OwareEngine) -> ReviewedMove {
        let (before, pit) = (self.game.until(index), self.game.pits()[index]);
        if let [root, next, ..] = &mut self.roots[index..] {
            root.learn_after(pit, next.best_lower_bound(), next.best_upper_bound());
        }
        let root = &mut self.roots[index];
        engine.estimate_root(&before, root, ESTIMATE_NODES);
        if self.failed_proofs < MAX_FAILED_PROOFS {
            engine.prove(&before, root, Goal::Judge(pit), PROOF_NODES);
            let is_proven = root.has_reached(Goal::Result);
            self.failed_proofs = if is_proven { 0 } else { self.failed_proofs + 1 };
        }
        if may_be_a_mistake(&before, root, pit) {
            engine.estimate_root(&before, root, CLOSE_LOOK_NODES);
        }
        let verdict = verdict(&before, root, pit, explain(&before, root, pit, engine));
        let is_good = !verdict.is_forced && verdict.cost().best_guess() == 0;
        let played = before.preview(pit).ok().filter(|_| is_good && verdict.explanation.is_none());
        ReviewedMove {
            verdict,
            random_move_cost: margins::random_move_cost(root),
            praise: played.map(|played| explain_move(&[played])),
        }
    }
}
