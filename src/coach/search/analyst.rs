//! Refines the margin of every pit in a position until all are proven.

use super::{margins, planner::Planner, slice::Slice};
use crate::{
    coach::analysis::Analysis,
    engine::{Engine, root::Goal},
    rules::{Pit, Position},
};

/// The step that is spent on a better estimate, because the proof is going to take a while.
const SECOND_LOOK: u32 = 4;

pub struct Analyst {
    position: Position,
    planner: Option<Planner>,
    steps: u32,
    analysis: Analysis,
    is_done: bool,
}

impl Analyst {
    pub fn new(position: Position) -> Self {
        let is_done = position.is_over();
        Self { position, planner: None, steps: 0, analysis: Analysis::default(), is_done }
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Does one slice of work. The first is short, so that most answers come at once.
    pub fn step(&mut self, engine: &mut Engine) {
        self.steps += 1;
        let slice = Slice::part(engine, if self.planner.is_none() { 8 } else { 1 });
        let planner = self.planner.get_or_insert_with(|| Planner::new(self.position, engine));
        if self.steps == SECOND_LOOK {
            planner.look_again(engine);
        } else if planner.prove(engine, slice) {
            self.is_done = planner.root.prove(slice.solver(engine), Goal::Everything).is_ok();
        }
        self.analysis = Analysis {
            pits: Pit::ALL.map(|pit| margins::of_move(&planner.root, pit)),
            plan: planner.plan(engine),
        };
    }
}
