//! The searches behind the Hint button, the analysis board and the Solver page.

use super::judge::{close_look, explain_alone};
use crate::{
    coach::{
        analysis::{Analysis, Plan, PlanStatus},
        hint::Hint,
        search::margins,
        value::{Estimate, Value},
    },
    engine::{
        oware::{OwareEngine, levels::obvious_move},
        search::root::{Goal, Root},
    },
    rules::{Game, Pit},
};

/// The nodes for each step of an analysis: for its estimates, and for its proofs. The first answer
/// comes at once, and no step takes much more than a second in a browser.
const ANALYSIS_STEPS: [(u64, u64); 4] =
    [(20_000, 20_000), (400_000, 300_000), (2_500_000, 0), (0, 3_000_000)];

/// Returns `None` if the game is over.
pub fn hint(game: &Game, engine: &mut OwareEngine) -> Option<Hint> {
    let root = close_look(game, Goal::Best, engine);
    let pit = recommended(game, &root)?;
    Some(Hint { remark: explain_alone(game, pit, engine), margin: margin_by(&root, pit) })
}

pub(super) fn recommended(game: &Game, root: &Root) -> Option<Pit> {
    obvious_move(game).or_else(|| root.recommended())
}

/// The mover's margin if it plays `pit`. It counts as proven only if no move can do better.
fn margin_by(root: &Root, pit: Pit) -> Value {
    let best = margins::of_position(root);
    match margins::of_move(root, pit) {
        Some(kept) if kept != best => {
            Value::Estimated(Estimate { most: best.as_estimate().most, ..kept.as_estimate() })
        }
        _ => best,
    }
}

/// A search that refines the margin of every move, until all are proven or its steps are used up.
pub struct Analyst {
    game: Game,
    root: Root,
    steps: usize,
}

impl Analyst {
    pub fn new(game: &Game, engine: &mut OwareEngine) -> Self {
        Self { game: game.clone(), root: engine.estimated_root(game, 0), steps: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.steps == ANALYSIS_STEPS.len() || self.root.has_reached(Goal::Everything)
    }

    pub fn step(&mut self, engine: &mut OwareEngine) {
        if self.is_done() {
            return;
        }
        let (estimate_nodes, proof_nodes) = ANALYSIS_STEPS[self.steps];
        self.steps += 1;
        if estimate_nodes > 0 {
            engine.estimate_root(&self.game, &mut self.root, estimate_nodes);
        }
        engine.prove(&self.game, &mut self.root, Goal::Everything, proof_nodes);
    }

    pub fn analysis(&self) -> Analysis {
        // Beside the margins of all the moves, the plan must be the one with the best.
        let best = self.root.proven_best().filter(|_| self.root.has_reached(Goal::Best));
        let plan = best.or_else(|| recommended(&self.game, &self.root)).and_then(|pit| {
            let status = match margin_by(&self.root, pit) {
                Value::Proven(margin) => PlanStatus::Best(margin),
                Value::Estimated(estimate) => PlanStatus::Likely(estimate),
            };
            Plan::of(&[self.game.preview(pit).ok()?], status)
        });
        Analysis { pits: Pit::ALL.map(|pit| margins::of_move(&self.root, pit)), plan }
    }
}
