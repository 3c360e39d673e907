//! Finds a hint within about a second.

use super::{margins, planner::Planner, slice::Slice};
use crate::{
    coach::hint::{Hint, idea},
    engine::Engine,
    rules::Position,
};

const PROOF_SLICES: u32 = 3;

pub struct Hinter {
    planner: Planner,
    slices: u32,
}

impl Hinter {
    /// `None` if the game is over.
    pub fn new(position: Position, engine: &mut Engine) -> Option<Self> {
        (!position.is_over()).then(|| Self { planner: Planner::new(position, engine), slices: 0 })
    }

    /// Does one slice of work, and gives the hint once there is one.
    pub fn step(&mut self, engine: &mut Engine) -> Option<Hint> {
        let planner = &mut self.planner;
        self.slices += 1;
        let slice = Slice::whole(engine);
        let line = if self.slices > PROOF_SLICES {
            planner.look_again(engine);
            planner.turn(engine)
        } else if planner.prove(engine, slice) {
            let (line, rest) = (planner.proven.as_mut()?, Slice::part(engine, 4));
            line.extend(usize::MAX, engine, rest);
            line.moves().to_vec()
        } else {
            return None;
        };
        let margin = margins::of_position(&planner.root);
        Some(Hint { pit: line[0].pit, idea: idea(&line, engine.variant()), margin })
    }

    /// Does all the work.
    pub fn finish(mut self, engine: &mut Engine) -> Hint {
        loop {
            if let Some(hint) = self.step(engine) {
                return hint;
            }
        }
    }
}
