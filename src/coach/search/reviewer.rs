//! Reviews a game within a fixed number of nodes, so that it ends in seconds.
//!
//! Who wins is far cheaper to prove than by how much, and is what the story needs, so it comes
//! first. Each proof makes the one before it cheaper, so the work goes from the last move back.

use super::{
    judge::Judge,
    slice::{Slice, look},
};
use crate::{
    coach::{
        hint::point_of,
        review::{DEEPEST, Review, ReviewedMove},
        story::{Plot, Story},
        verdict::{MISTAKE_FROM, Verdict},
    },
    engine::Engine,
    rules::{Game, Move, Side, Variant},
};

/// The slices that proofs of each kind may use up, counted with those of the kinds before it.
const RESULT_SLICES: u32 = 18;
const SWING_SLICES: u32 = 30;
const MARGIN_SLICES: u32 = 40;
/// Lines that ran out of nodes get up to this many more.
const LINE_SLICES: u32 = 10;
/// A closer estimate of a move takes a slice divided by this.
const ESTIMATE_PARTS: u64 = 4;
/// Each look deeper has this many times the slices of the first.
const DEEPER: u32 = 3;

/// One step's work. An index is a move's.
#[derive(Clone, Copy)]
enum Work {
    Results,
    Estimate(usize),
    /// Proves the result of a move that seems to change it.
    Swing(usize),
    Margins,
    Explain(usize),
    Lengthen(usize),
    TestVisibility(usize),
}

pub struct Reviewer {
    judges: Vec<Judge>,
    /// Whether each move has had a closer estimate at this depth.
    is_estimated: Vec<bool>,
    review: Review,
    proof_slices: u32,
    line_slices: u32,
    variant: Variant,
}

impl Reviewer {
    /// Starts with a quick estimate of every move.
    pub fn new(game: &Game, engine: &mut Engine) -> Self {
        let judges: Vec<_> = game.history().map(|played| Judge::new(played, engine)).collect();
        // Taken before any proof, so that it is the same however far the proofs get.
        let reviewed = |judge: &Judge| ReviewedMove {
            verdict: judge.verdict(),
            chance_cost: judge.chance_cost(),
            merit: None,
        };
        let moves = judges.iter().map(reviewed).collect();
        let mut reviewer = Self {
            is_estimated: vec![false; judges.len()],
            review: Review { moves, depth: 0, percent: 0, is_done: false },
            judges,
            proof_slices: 0,
            line_slices: 0,
            variant: game.variant(),
        };
        reviewer.sum_up();
        reviewer
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Goes on with a new budget, unless it has been to this depth already.
    pub fn deepen(&mut self, depth: u8) {
        if depth.min(DEEPEST) > self.review.depth {
            self.review.depth = depth.min(DEEPEST);
            self.proof_slices = 0;
            self.line_slices = 0;
            self.is_estimated.fill(false);
            self.sum_up();
        }
    }

    /// Does one slice of work.
    pub fn step(&mut self, engine: &mut Engine) {
        let slice = Slice::whole(engine);
        let Some(work) = self.next_work() else { return };
        self.proof_slices +=
            u32::from(matches!(work, Work::Results | Work::Swing(_) | Work::Margins));
        match work {
            Work::Results => self.go_back(|judge| judge.prove_result(engine, slice)),
            Work::Estimate(index) => {
                let parts = if self.review.depth == 0 { ESTIMATE_PARTS } else { 1 };
                self.judges[index].root.estimate(engine, look(parts));
                self.is_estimated[index] = true;
            }
            Work::Swing(index) => _ = self.judges[index].prove_result(engine, slice),
            Work::Margins => self.go_back(|judge| {
                let is_proven =
                    judge.is_proven() || !slice.is_spent(engine) && judge.prove(engine, slice);
                // The table holds most of the lines now, and will not for long.
                if is_proven {
                    judge.explain(engine);
                }
                is_proven
            }),
            Work::Explain(index) => self.judges[index].explain(engine),
            Work::Lengthen(index) => {
                self.line_slices += 1;
                self.judges[index].lengthen(engine, slice);
            }
            Work::TestVisibility(index) => self.judges[index].test_visibility(),
        }
        self.sum_up();
    }

    /// Does all the work.
    pub fn finish(mut self, engine: &mut Engine) -> Review {
        while !self.review.is_done {
            self.step(engine);
        }
        self.review
    }

    fn next_work(&self) -> Option<Work> {
        self.work_on_the_story().or_else(|| self.work_on_proofs()).or_else(|| self.work_on_lines())
    }

    /// The player is waiting for it, so once it is proven where the game turned, that move is next.
    fn work_on_the_story(&self) -> Option<Work> {
        let story = Story::of(&self.review, None).filter(|story| story.is_proven)?;
        let Plot::Lost(index) = story.plot else { return None };
        let judge = &self.judges[index];
        if !judge.is_proven() {
            return self.may_prove(SWING_SLICES).then_some(Work::Margins);
        }
        judge.lacks_lines().then_some(Work::Explain(index))
    }

    fn work_on_proofs(&self) -> Option<Work> {
        let judges = &self.judges;
        let last_where = |test: &dyn Fn(usize) -> bool| (0..judges.len()).rfind(|&it| test(it));
        let is_open = |index: usize| !judges[index].is_result_proven();
        let is_inexact = |index: usize| !judges[index].is_proven();
        let swings = |index: usize| self.review.moves[index].verdict.changes_result();
        if self.may_prove(RESULT_SLICES) && last_where(&is_open).is_some() {
            return Some(Work::Results);
        }
        if let Some(index) = last_where(&|it| is_open(it) && !self.is_estimated[it]) {
            return Some(Work::Estimate(index));
        }
        let swing = last_where(&|it| is_open(it) && swings(it));
        if let Some(index) = swing.filter(|_| self.may_prove(SWING_SLICES)) {
            return Some(Work::Swing(index));
        }
        if self.may_prove(MARGIN_SLICES) && last_where(&is_inexact).is_some() {
            return Some(Work::Margins);
        }
        last_where(&|it| is_inexact(it) && !self.is_estimated[it]).map(Work::Estimate)
    }

    fn work_on_lines(&self) -> Option<Work> {
        let key_move =
            |test: fn(&Judge) -> bool| self.key_moves().find(|&it| test(&self.judges[it]));
        let may_lengthen = self.line_slices < self.budget(LINE_SLICES);
        key_move(Judge::lacks_lines)
            .map(Work::Explain)
            .or_else(|| {
                key_move(Judge::wants_longer_lines).filter(|_| may_lengthen).map(Work::Lengthen)
            })
            .or_else(|| key_move(Judge::awaits_visibility_test).map(Work::TestVisibility))
    }

    fn may_prove(&self, slices: u32) -> bool {
        self.proof_slices < self.budget(slices)
    }

    fn budget(&self, slices: u32) -> u32 {
        if self.review.depth == 0 { slices } else { slices * DEEPER }
    }

    /// Those that a story or a mark may point to, the most telling first.
    fn key_moves(&self) -> impl Iterator<Item = usize> {
        let review = &self.review;
        let lessons = Side::ALL.iter().filter_map(|&side| Story::of(review, Some(side))?.lesson);
        let those = |test: fn(&Verdict) -> bool| {
            review.verdicts().rev().filter(move |(_, it)| test(it)).map(|(index, _)| index)
        };
        lessons
            .chain(those(Verdict::changes_result))
            .chain(those(|it| it.cost().proven() >= Some(MISTAKE_FROM)))
    }

    /// Works on each move from the last, until `prove` fails.
    fn go_back(&mut self, mut prove: impl FnMut(&mut Judge) -> bool) {
        for index in (0..self.judges.len()).rev() {
            self.look_ahead(index);
            if !prove(&mut self.judges[index]) {
                return;
            }
        }
    }

    /// What a move was worth is what the position that it led to is worth.
    fn look_ahead(&mut self, index: usize) {
        if let [judge, next, ..] = &mut self.judges[index..] {
            judge.root.learn_from(judge.played.pit, &next.root);
        }
    }

    fn sum_up(&mut self) {
        for index in (0..self.judges.len()).rev() {
            self.look_ahead(index);
            self.review.moves[index].verdict = self.judges[index].verdict();
        }
        self.review.percent = (95 * self.proof_slices / self.budget(MARGIN_SLICES)) as u8;
        self.review.is_done = self.next_work().is_none();
        if self.review.is_done {
            self.find_merits();
        }
    }

    /// Only the turn that was played is read, since what followed it may not have been best.
    fn find_merits(&mut self) {
        let played: Vec<Move> = self.judges.iter().map(|judge| judge.played).collect();
        for (index, reviewed) in self.review.moves.iter_mut().enumerate() {
            let free_turns = played[index..].iter().take_while(|it| it.goes_again()).count();
            let turn = &played[index..played.len().min(index + free_turns + 1)];
            let is_good = !reviewed.verdict.is_forced && reviewed.verdict.cost().best_guess() == 0;
            reviewed.merit = is_good.then(|| point_of(turn, self.variant));
        }
    }
}
