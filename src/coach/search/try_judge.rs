//! The search behind retries, practice, and wrong moves in puzzles and tips.

use super::{
    continuation::Continuation,
    judge::Judge,
    margins,
    slice::{Slice, estimate_effort},
};
use crate::{
    coach::{hint::explain_turn, judged_try::JudgedTry, remark::Remark},
    engine::{Engine, search::root::Goal},
    rules::{Pit, Position},
};

/// About the budget of a complete review, so that what a review proved can nearly always be proven
/// again.
const PROOF_SLICES: u32 = 38;
/// The extra slices for lines that ran out of nodes. There are few, because the player is waiting.
const LINE_SLICES: u32 = 3;

/// A search that judges one move that the player tries.
pub struct TryJudge {
    judge: Judge,
    instead_of: Option<Pit>,
    slices: u32,
    line_slices: u32,
}

impl TryJudge {
    /// Returns `None` if `tried` is illegal. In a retry, `instead_of` is the move from the game.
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

    /// Does one slice of work, and returns the judgement once it is ready.
    pub(crate) fn step(&mut self, engine: &mut Engine) -> Option<JudgedTry> {
        let slice = Slice::full(engine);
        self.slices += 1;
        if self.line_slices > 0 {
            self.judge.lengthen(engine, slice);
        } else if self.slices > PROOF_SLICES {
            engine.estimate_root(&mut self.judge.root, estimate_effort(1));
        } else if !(self.judge.prove(engine, slice) && self.prove_original(engine, slice)) {
            return None;
        }
        if self.judge.is_proven() {
            self.judge.explain(engine);
        }
        self.line_slices += 1;
        let is_done = self.line_slices > LINE_SLICES || !self.judge.wants_longer_lines();
        is_done.then(|| self.judged_try(engine))
    }

    /// Runs the search to its end.
    pub fn finish(mut self, engine: &mut Engine) -> JudgedTry {
        loop {
            if let Some(judged_try) = self.step(engine) {
                return judged_try;
            }
        }
    }

    fn prove_original(&mut self, engine: &mut Engine, slice: Slice) -> bool {
        self.judge.find_all_best_moves(engine);
        let Some(pit) = self.instead_of else { return true };
        self.judge.root.prove(slice.solver(engine), Goal::Judge(pit)).is_ok()
    }

    fn judged_try(&self, engine: &mut Engine) -> JudgedTry {
        let Self { judge, instead_of, .. } = self;
        let mut judged_try = JudgedTry {
            verdict: judge.verdict(),
            is_only_best: margins::is_only_best(&judge.root, judge.played.pit),
            praise: None,
            original: instead_of.and_then(|pit| Some((pit, margins::of_move(&judge.root, pit)?))),
        };
        if judged_try.is_right() {
            judged_try.praise =
                self.explain_against_original(engine).or_else(|| self.explain_alone(engine));
        }
        judged_try
    }

    /// Explains what the tried move achieves that the original move missed.
    fn explain_against_original(&self, engine: &mut Engine) -> Option<Remark> {
        let original = self.instead_of?;
        let before = margins::of_move(&self.judge.root, original)?.proven()?;
        if before >= self.judge.kept().proven()? {
            return None;
        }
        let lines = self.judge.lines_of(original, self.judge.played.pit, engine)?;
        Some(lines.explanation().advice.clone()).filter(|it| it.reason.idea().is_some())
    }

    /// Explains what the tried move achieves, without comparing it with another move.
    fn explain_alone(&self, engine: &mut Engine) -> Option<Remark> {
        let mut line = Continuation::new(self.judge.played, self.judge.kept().proven()?);
        let quick = Slice::part(engine, 4);
        line.extend(usize::MAX, engine, quick);
        Some(explain_turn(line.moves(), engine.variant()))
    }
}
