//! The search behind the analysis board and the Solver page.

use super::{margins, planner::TurnPlanner, richest::RichestTurn, slice::Slice};
use crate::{
    coach::{
        analysis::{Analysis, Plan, PlanStatus},
        value::{Estimate, Value},
    },
    engine::{
        Engine,
        search::{estimator::Effort, network::ONE_SEED, root::Goal},
    },
    rules::{Pit, Position},
};

const QUICK_ESTIMATE: Effort = Effort::all_moves(2_000);
/// If the proof is still unfinished at this step, the step is spent on better estimates instead.
const REESTIMATE_STEP: u32 = 4;

/// A search that refines the margin of every move in a position until all are proven.
pub struct Analyst {
    position: Position,
    /// In avalanche, the turn that stores most. The first step finds it, and the second passes it
    /// to the planner.
    richest: Option<RichestTurn>,
    planner: Option<TurnPlanner>,
    steps: u32,
    analysis: Analysis,
    is_done: bool,
}

impl Analyst {
    pub fn new(position: Position) -> Self {
        let is_done = position.is_over();
        Self {
            position,
            richest: None,
            planner: None,
            steps: 0,
            analysis: Analysis::default(),
            is_done,
        }
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Does one slice of work. The first slice is short, so that most answers appear at once.
    pub fn step(&mut self, engine: &mut Engine) {
        self.steps += 1;
        if self.steps == 1
            && let Some(richest) = RichestTurn::find(self.position, engine.variant())
        {
            self.analysis = first_answer(self.position, &richest, engine);
            self.richest = Some(richest);
            return;
        }
        let slice = Slice::part(engine, if self.planner.is_none() { 8 } else { 1 });
        let planner = self
            .planner
            .get_or_insert_with(|| TurnPlanner::new(self.position, self.richest.take(), engine));
        if self.steps == REESTIMATE_STEP {
            planner.improve_estimates(engine);
        } else if planner.prove(engine, slice) {
            self.is_done = planner.root.prove(slice.solver(engine), Goal::Everything).is_ok();
        }
        self.analysis = Analysis {
            pits: Pit::ALL.map(|pit| margins::of_move(&planner.root, pit)),
            plan: planner.plan(engine),
        };
    }
}

/// Builds a quick estimate from the richest turn, without waiting for the solver's tables to be
/// built.
fn first_answer(position: Position, richest: &RichestTurn, engine: &mut Engine) -> Analysis {
    let mut analysis = Analysis::default();
    let first = richest.moves[0];
    let stored = richest.end().store(first.side) - position.store(first.side);
    let margin =
        |share| position.lead(first.side) + 2 * share - i32::from(position.seeds_in_play());
    for (pit, guess) in engine.estimate_without_endgames(&position, QUICK_ESTIMATE) {
        let least = if pit == first.pit { stored.into() } else { 0 };
        analysis.pits[pit.index()] = Some(Value::new(margin((guess / ONE_SEED).max(least)), false));
    }
    let likely = PlanStatus::Likely(Estimate::unbounded(
        analysis.margin(first.pit).map_or(0, Value::best_guess),
    ));
    Analysis { plan: Plan::of(&richest.moves, richest.status.unwrap_or(likely)), ..analysis }
}
