//! The search behind the Hint button.

use super::{margins, planner::TurnPlanner, richest::RichestTurn, slice::Slice};
use crate::{
    coach::{
        hint::{Hint, explain_turn},
        reason::Reason,
        remark::Remark,
        value::{Estimate, Value},
    },
    engine::{Engine, search::root::Goal},
    rules::Position,
};

/// After this many slices without a proof, the hint is based on an estimate.
const PROOF_SLICES: u32 = 3;

/// A search that finds a hint within about a second.
pub struct Hinter {
    planner: TurnPlanner,
    slices: u32,
}

impl Hinter {
    /// Returns `None` if the game is over.
    pub fn new(position: Position, engine: &mut Engine) -> Option<Self> {
        position.to_move()?;
        let richest = RichestTurn::find(position, engine.variant());
        Some(Self { planner: TurnPlanner::new(position, richest, engine), slices: 0 })
    }

    /// Does one slice of work, and returns the hint once it is ready.
    pub(crate) fn step(&mut self, engine: &mut Engine) -> Option<Hint> {
        let planner = &mut self.planner;
        self.slices += 1;
        let slice = Slice::full(engine);
        let line = if self.slices > PROOF_SLICES {
            planner.improve_estimates(engine);
            planner.turn(engine)
        } else if planner.prove(engine, slice) {
            let line = planner.proven.as_mut()?;
            let rest = Slice::part(engine, 4);
            line.extend(usize::MAX, engine, rest);
            line.moves().to_vec()
        } else {
            return None;
        };
        let best = margins::of_position(&planner.root);
        // The richest turn is offered without a proof, so it may not achieve the position's proven
        // margin.
        let kept = margins::of_move(&planner.root, line[0].pit).expect("a legal move");
        let is_proven = best.is_proven() && kept == best;
        let likely = Estimate { most: best.as_estimate().most, ..kept.as_estimate() };
        let margin = if is_proven { best } else { Value::Estimated(likely) };
        let mut remark = explain_turn(&line, engine.variant());
        if is_proven && self.is_all_the_same(engine) {
            remark = Remark::for_good_turn(Reason::AllTheSame, &line[..1], &[], engine.variant());
        }
        Some(Hint { remark, margin })
    }

    /// Whether there are several legal moves, and a quick search proves them all equally good.
    fn is_all_the_same(&mut self, engine: &mut Engine) -> bool {
        let root = &mut self.planner.root;
        let quick = Slice::part(engine, 8);
        _ = root.prove(quick.solver(engine), Goal::AllBest);
        root.candidates().len() > 1
            && root.candidates().iter().all(|it| it.low == root.best_lower_bound())
    }

    /// Runs the search to its end.
    pub fn finish(mut self, engine: &mut Engine) -> Hint {
        loop {
            if let Some(hint) = self.step(engine) {
                return hint;
            }
        }
    }
}
