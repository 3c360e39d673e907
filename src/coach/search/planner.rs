//! Finds the best whole turn: first a guess, and in the end a proof.

use super::{
    continuation::Continuation,
    margins,
    slice::{Slice, look},
};
use crate::{
    coach::{
        analysis::{Plan, Standing},
        turn::{pits, stored},
        value::{Estimate, Value},
    },
    engine::{
        Engine,
        estimator::Effort,
        root::{Goal, Root},
    },
    rules::{Move, Position},
};

const FIRST_LOOK: Effort = Effort::all_moves(5_000);
/// Chooses each free turn of a turn that is not yet proven.
const STEP_LOOK: Effort = Effort::best_moves(5_000);

pub(super) struct Planner {
    pub root: Root,
    /// The turn that looks best.
    likely: Vec<Move>,
    /// Best play, once the margin is proven.
    pub proven: Option<Continuation>,
}

impl Planner {
    pub fn new(position: Position, engine: &mut Engine) -> Self {
        let root = Root::new(position, engine, FIRST_LOOK).with_book(engine);
        Self { root, likely: Vec::new(), proven: None }
    }

    /// Works towards the best turn, and tells whether it is proven.
    pub fn prove(&mut self, engine: &mut Engine, slice: Slice) -> bool {
        if self.proven.is_none() && self.root.prove(slice.solver(engine), Goal::Best).is_ok() {
            let margin = self.root.margin(self.root.assured());
            self.proven = leading_move(&self.root, engine).map(|it| Continuation::new(it, margin));
        }
        if let Some(line) = &mut self.proven {
            line.extend(1, engine, slice);
        }
        self.proven_turn().is_some()
    }

    /// Takes a slice for a better guess.
    pub fn look_again(&mut self, engine: &mut Engine) {
        self.root.estimate(engine, look(engine, 1));
    }

    /// The best turn, or the one that looks best.
    pub fn turn(&mut self, engine: &mut Engine) -> Vec<Move> {
        if let Some(turn) = self.proven_turn() {
            return turn.to_vec();
        }
        let known = match &self.proven {
            Some(line) => line.moves().to_vec(),
            None => Vec::from_iter(leading_move(&self.root, engine)),
        };
        if !self.likely.starts_with(&known) {
            self.likely = known;
            while let Some(last) = self.likely.last().filter(|last| last.goes_again()) {
                let next = Root::new(last.after, engine, STEP_LOOK).with_book(engine);
                self.likely.extend(leading_move(&next, engine));
            }
        }
        self.likely.clone()
    }

    /// `None` once the game is over.
    pub fn plan(&mut self, engine: &mut Engine) -> Option<Plan> {
        let standing = match margins::of_position(&self.root) {
            Value::Proven(margin) if self.proven_turn().is_some() => Standing::Best(margin),
            margin => Standing::Likely(Estimate(margin.best_guess())),
        };
        plan_of(&self.turn(engine), standing)
    }

    fn proven_turn(&self) -> Option<&[Move]> {
        let moves = self.proven.as_ref()?.moves();
        moves.get(..=moves.iter().position(|it| !it.goes_again())?)
    }
}

pub(super) fn plan_of(turn: &[Move], standing: Standing) -> Option<Plan> {
    let stored = turn.iter().map(stored).sum();
    (!turn.is_empty()).then(|| Plan { steps: pits(turn), stored, standing })
}

fn leading_move(root: &Root, engine: &Engine) -> Option<Move> {
    root.position().play_by(root.leader()?.pit, engine.variant()).ok()
}
