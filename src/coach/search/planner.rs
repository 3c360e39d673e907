//! Finds the best complete turn, for hints and analysis.

use super::{
    continuation::{Continuation, leading_move},
    margins,
    richest::RichestTurn,
    slice::{Slice, estimate_effort},
};
use crate::{
    coach::{
        analysis::{Plan, PlanStatus},
        value::Value,
    },
    engine::{
        Engine,
        search::{
            estimator::Effort,
            root::{Goal, Root},
        },
    },
    rules::{Move, Position},
};

const FIRST_ESTIMATE: Effort = Effort::all_moves(5_000);
/// The search effort for each move after a free turn, while the turn is not proven.
const STEP_ESTIMATE: Effort = Effort::best_moves(5_000);

/// A search for the best turn. It can give an estimate at any time, and eventually gives a proof.
pub(super) struct TurnPlanner {
    pub root: Root,
    /// In avalanche, the turn that stores most. It is offered until another is proven better.
    richest: Option<RichestTurn>,
    /// The turn that is estimated to be best.
    likely: Vec<Move>,
    /// The principal variation, once the margin is proven.
    pub proven: Option<Continuation>,
}

impl TurnPlanner {
    pub(crate) fn new(
        position: Position,
        richest: Option<RichestTurn>,
        engine: &mut Engine,
    ) -> Self {
        let root = engine.new_root(position, FIRST_ESTIMATE).with_opening_data(engine);
        Self { root, richest, likely: Vec::new(), proven: None }
    }

    /// Works on proving the best turn. Returns whether it is proven.
    pub(crate) fn prove(&mut self, engine: &mut Engine, slice: Slice) -> bool {
        if self.proven.is_none() {
            self.proven = self.best_start(engine, slice);
        }
        if let Some(line) = &mut self.proven {
            line.extend(1, engine, slice);
        }
        self.proven_turn().is_some()
    }

    /// Spends a slice on better estimates of the moves.
    pub(crate) fn improve_estimates(&mut self, engine: &mut Engine) {
        engine.estimate_root(&mut self.root, estimate_effort(1));
    }

    /// The proven best turn, or else the best that is known so far.
    pub(crate) fn turn(&mut self, engine: &mut Engine) -> Vec<Move> {
        if let Some(turn) = self.proven_turn() {
            return turn.to_vec();
        }
        if let Some(richest) = &self.richest {
            return richest.moves.clone();
        }
        let known = match &self.proven {
            Some(line) => line.moves().to_vec(),
            None => Vec::from_iter(leading_move(&self.root, engine)),
        };
        if !self.likely.starts_with(&known) {
            self.likely = known;
            while let Some(last) = self.likely.last().filter(|last| last.goes_again()) {
                let next = engine.new_root(last.after, STEP_ESTIMATE).with_opening_data(engine);
                self.likely.extend(leading_move(&next, engine));
            }
        }
        self.likely.clone()
    }

    /// Returns `None` once the game is over.
    pub(crate) fn plan(&mut self, engine: &mut Engine) -> Option<Plan> {
        let status = match margins::of_position(&self.root) {
            Value::Proven(margin) if self.proven_turn().is_some() => PlanStatus::Best(margin),
            margin => {
                let known = self.richest.as_ref().and_then(|richest| richest.status);
                known.unwrap_or(PlanStatus::Likely(margin.as_estimate()))
            }
        };
        Plan::of(&self.turn(engine), status)
    }

    /// The start of the principal variation, or `None` if the slice runs out before it is proven.
    fn best_start(&mut self, engine: &mut Engine, slice: Slice) -> Option<Continuation> {
        // Who wins is proven first, because it matters most and is cheapest to prove.
        if !slice.prove_result(&mut self.root, engine) {
            return None;
        }
        self.root.prove(slice.solver(engine), Goal::Best).ok()?;
        let margin = self.root.margin(self.root.best_lower_bound());
        // The player may already be following the richest turn, so keep it if it is equally good.
        match &self.richest {
            Some(richest) if richest.margin(engine, slice)? == margin => {
                self.root.learn_margin(richest.moves[0].pit, margin);
                Some(Continuation::of_turn(richest.moves.clone(), margin))
            }
            _ => leading_move(&self.root, engine).map(|first| Continuation::new(first, margin)),
        }
    }

    fn proven_turn(&self) -> Option<&[Move]> {
        let moves = self.proven.as_ref()?.moves();
        moves.get(..=moves.iter().position(|it| !it.goes_again())?)
    }
}
