//! Reviews a game within a fixed number of nodes, so that it ends in seconds.

use super::{
    judge::Judge,
    margins,
    slice::{Slice, look},
};
use crate::{
    coach::{
        review::{Review, ReviewedMove},
        value::Value,
    },
    engine::Engine,
    rules::{Game, Side},
};

/// All of a game's proofs together get this many slices.
const PROOF_SLICES: u32 = 38;
/// Lines that ran out of nodes get up to this many more.
const LINE_SLICES: u32 = 12;
const MOST_SLICES: u32 = 48;
/// The moves that stay unproven share about this many slices of estimates.
const ESTIMATE_SLICES: u64 = 6;

/// Each proof makes the one before it cheaper, so the work goes from the last move back.
pub struct Reviewer {
    judges: Vec<Judge>,
    review: Review,
    slices: u32,
    line_slices: u32,
    /// How many estimates share a slice.
    estimates_a_slice: Option<u64>,
}

impl Reviewer {
    /// Starts with a quick estimate of every move.
    pub fn new(game: &Game, engine: &mut Engine) -> Self {
        let judges: Vec<_> = game.history().map(|played| Judge::new(played, engine)).collect();
        let start = game.start();
        let margin = match judges.first() {
            Some(first) => margins::of_position(&first.root),
            None => Value::new(start.lead(start.mover()), start.is_over()),
        };
        let is_shut_out = |side: &Side| {
            game.history().find(|it| it.side == *side).is_some_and(|it| it.before.has_won(!*side))
        };
        let review = Review {
            start: margin.seen_by(Side::South, start.mover()),
            shut_out: Side::ALL.iter().copied().find(is_shut_out),
            moves: judges.iter().map(reviewed).collect(),
            settled: 0,
            is_done: judges.is_empty(),
        };
        Self { judges, review, slices: 0, line_slices: 0, estimates_a_slice: None }
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Does one slice of work.
    pub fn step(&mut self, engine: &mut Engine) {
        self.slices += 1;
        match self.next_to_settle() {
            Some(_) if self.slices <= PROOF_SLICES => self.prove(engine),
            Some(index) => self.estimate(index, engine),
            None => self.lengthen(engine),
        }
        let may_lengthen = self.slices < MOST_SLICES && self.line_slices < LINE_SLICES;
        self.review.is_done = self.next_to_settle().is_none()
            && !(may_lengthen && self.judges.iter().any(Judge::wants_longer_lines));
    }

    /// Does all the work.
    pub fn finish(mut self, engine: &mut Engine) -> Review {
        while !self.review.is_done {
            self.step(engine);
        }
        self.review
    }

    fn next_to_settle(&self) -> Option<usize> {
        (self.judges.len() - self.review.settled).checked_sub(1)
    }

    fn prove(&mut self, engine: &mut Engine) {
        let slice = Slice::whole(engine);
        while let Some(index) = self.next_to_settle() {
            if slice.is_spent(engine) || !self.judges[index].prove(engine, slice) {
                return;
            }
            self.settle(index, engine);
        }
    }

    /// Settles moves without more proof. The opening atlas may have proven some already.
    fn estimate(&mut self, last: usize, engine: &mut Engine) {
        let unproven = self.judges.iter().filter(|it| !it.is_proven()).count() as u64;
        let parts =
            *self.estimates_a_slice.get_or_insert(unproven.div_ceil(ESTIMATE_SLICES).max(2));
        for index in (0..=last).rev().take(parts as usize) {
            let judge = &mut self.judges[index];
            if !judge.is_proven() {
                judge.root.estimate(engine, look(parts));
            }
            self.settle(index, engine);
        }
    }

    /// Gives a slice to the costliest move that still lacks a reason.
    fn lengthen(&mut self, engine: &mut Engine) {
        self.line_slices += 1;
        let weight =
            |&index: &usize| self.review.judgement(index).map(|it| (it.grade(), it.cost()));
        let wanting = (0..self.judges.len()).filter(|&it| self.judges[it].wants_longer_lines());
        if let Some(index) = wanting.max_by_key(weight) {
            let slice = Slice::whole(engine);
            self.judges[index].lengthen(engine, slice);
            self.review.moves[index] = reviewed(&self.judges[index]);
        }
    }

    fn settle(&mut self, index: usize, engine: &mut Engine) {
        let judge = &mut self.judges[index];
        judge.explain(engine);
        self.review.moves[index] = reviewed(judge);
        self.review.settled += 1;
        let margin = margins::of_position(&judge.root);
        let share = judge.root.assured();
        match index.checked_sub(1) {
            None => self.review.start = margin.seen_by(Side::South, judge.played().side),
            // What a position is worth is what the move that led to it was worth.
            Some(earlier) if margin.is_proven() => {
                let earlier = &mut self.judges[earlier];
                earlier.root.learn(earlier.played().pit, share);
            }
            Some(_) => {}
        }
    }
}

fn reviewed(judge: &Judge) -> ReviewedMove {
    ReviewedMove { side: judge.played().side, verdict: judge.verdict(), after: judge.after() }
}
