//! Judges one move that a player tries.

use super::{
    judge::Judge,
    margins,
    slice::{Slice, look},
};
use crate::{
    coach::trial::Trial,
    engine::{Engine, search::root::Goal},
    rules::{Pit, Position},
};

/// As many as a whole review has, so that what a review proved can nearly always be proven again.
const PROOF_SLICES: u32 = 38;
/// The player is waiting, so lines that ran out of nodes get only this many more.
const LINE_SLICES: u32 = 3;

pub struct Examiner {
    judge: Judge,
    instead_of: Option<Pit>,
    slices: u32,
    line_slices: u32,
}

impl Examiner {
    /// `None` if `tried` cannot be played.
    pub fn new(
        position: Position,
        tried: Pit,
        instead_of: Option<Pit>,
        engine: &mut Engine,
    ) -> Option<Self> {
        let judge = Judge::new(position.play_by(tried, engine.variant()).ok()?, engine);
        let instead_of = instead_of.filter(|&pit| judge.root.candidate(pit).is_some());
        Some(Self { judge, instead_of, slices: 0, line_slices: 0 })
    }

    /// Does one slice of work, and gives the answer once there is one.
    pub(crate) fn step(&mut self, engine: &mut Engine) -> Option<Trial> {
        let slice = Slice::whole(engine);
        self.slices += 1;
        if self.line_slices > 0 {
            self.judge.lengthen(engine, slice);
        } else if self.slices > PROOF_SLICES {
            self.judge.root.estimate(engine, look(1));
            self.judge.explain(engine);
        } else if self.judge.prove(engine, slice) && self.prove_original(engine, slice) {
            self.judge.explain(engine);
        } else {
            return None;
        }
        self.line_slices += 1;
        (self.line_slices > LINE_SLICES || !self.judge.wants_longer_lines()).then(|| self.trial())
    }

    /// Does all the work.
    pub fn finish(mut self, engine: &mut Engine) -> Trial {
        loop {
            if let Some(trial) = self.step(engine) {
                return trial;
            }
        }
    }

    /// A best try is compared only with its equals.
    fn prove_original(&mut self, engine: &mut Engine, slice: Slice) -> bool {
        let is_best = self.judge.after() == margins::of_position(&self.judge.root);
        if is_best {
            self.judge.find_equals(engine);
        }
        let Some(pit) = self.instead_of.filter(|_| !is_best) else { return true };
        self.judge.root.prove(slice.solver(engine), Goal::Judge(pit)).is_ok()
    }

    fn trial(&self) -> Trial {
        let Self { judge, instead_of, .. } = self;
        Trial {
            side: judge.played().side,
            pit: judge.played().pit,
            verdict: judge.verdict(),
            after: judge.after(),
            is_only_best: judge.is_only_best(),
            setback: judge.setback(),
            original: instead_of.and_then(|pit| Some((pit, margins::of_move(&judge.root, pit)?))),
        }
    }
}
