//! Reviews a game within a fixed number of nodes, so that a review takes only seconds.
//!
//! Results (win, draw or loss) are proven before margins, because they are far cheaper to prove and
//! are all that the story needs. Proving a move makes the move before it cheaper to prove, so the
//! work runs backwards from the last move.

use super::{
    judge::Judge,
    margins,
    slice::{Slice, estimate_effort},
};
use crate::{
    coach::{
        hint::explain_turn,
        review::{MAX_REVIEW_DEPTH, Review, ReviewedMove},
        story::{Plot, Story},
        verdict::{MIN_MISTAKE_COST, Verdict},
    },
    engine::Engine,
    rules::{Game, Move, Side, Variant},
};

/// The budget in slices for each of the three stages of proof. The budgets are cumulative: each
/// includes the slices used by the stages before it.
const RESULT_SLICES: u32 = 18;
const RESULT_CHANGE_SLICES: u32 = 30;
const MARGIN_SLICES: u32 = 40;
/// The extra slices for lines that ran out of nodes.
const LINE_SLICES: u32 = 10;
/// A better estimate of one move uses a slice divided by this.
const ESTIMATE_PARTS: u64 = 4;
/// Each "Look deeper" gets this many times the budget of the first review.
const DEEPER_BUDGET_FACTOR: u32 = 3;

/// The work of one step. Each `usize` is the index of a move.
#[derive(Clone, Copy)]
enum Work {
    Results,
    Estimate(usize),
    /// Proves the result of a move that is estimated to change it.
    ResultChange(usize),
    Margins,
    Explain(usize),
    Lengthen(usize),
    TestVisibility(usize),
}

/// A search that produces the [`Review`] of a game.
pub struct Reviewer {
    judges: Vec<Judge>,
    /// Whether each move has had a better estimate at this depth.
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
        // The cost of a random move is taken before any proof, so that it does not depend on how
        // far the proofs get.
        let reviewed = |judge: &Judge| ReviewedMove {
            verdict: judge.verdict(),
            random_move_cost: margins::random_move_cost(&judge.root),
            praise: None,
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
        reviewer.update_review();
        reviewer
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// Continues with a fresh budget, unless the review has already reached `depth`.
    pub fn deepen(&mut self, depth: u8) {
        if depth.min(MAX_REVIEW_DEPTH) > self.review.depth {
            self.review.depth = depth.min(MAX_REVIEW_DEPTH);
            self.proof_slices = 0;
            self.line_slices = 0;
            self.is_estimated.fill(false);
            self.update_review();
        }
    }

    /// Does one slice of work.
    pub fn step(&mut self, engine: &mut Engine) {
        let slice = Slice::full(engine);
        let Some(work) = self.next_work() else { return };
        self.proof_slices +=
            u32::from(matches!(work, Work::Results | Work::ResultChange(_) | Work::Margins));
        match work {
            Work::Results => self.prove_backwards(|judge| judge.prove_result(engine, slice)),
            Work::Estimate(index) => {
                let parts = if self.review.depth == 0 { ESTIMATE_PARTS } else { 1 };
                engine.estimate_root(&mut self.judges[index].root, estimate_effort(parts));
                self.is_estimated[index] = true;
            }
            Work::ResultChange(index) => _ = self.judges[index].prove_result(engine, slice),
            Work::Margins => self.prove_backwards(|judge| {
                let is_proven =
                    judge.is_proven() || !slice.is_spent(engine) && judge.prove(engine, slice);
                // Explain the move now, while the transposition table still holds most of its
                // lines.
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
        self.update_review();
    }

    /// Runs the review to its end.
    pub fn finish(mut self, engine: &mut Engine) -> Review {
        while !self.review.is_done {
            self.step(engine);
        }
        self.review
    }

    fn next_work(&self) -> Option<Work> {
        self.work_on_the_story().or_else(|| self.work_on_proofs()).or_else(|| self.work_on_lines())
    }

    /// Once the turning point is proven, its move gets priority, because the player is waiting for
    /// the story.
    fn work_on_the_story(&self) -> Option<Work> {
        let story = Story::of(&self.review, None).filter(|story| story.is_proven)?;
        let Plot::OwnError(index) = story.plot else { return None };
        let judge = &self.judges[index];
        if !judge.is_proven() {
            return self.may_prove(RESULT_CHANGE_SLICES).then_some(Work::Margins);
        }
        judge.lacks_lines().then_some(Work::Explain(index))
    }

    fn work_on_proofs(&self) -> Option<Work> {
        let judges = &self.judges;
        let last_where = |test: &dyn Fn(usize) -> bool| (0..judges.len()).rfind(|&it| test(it));
        let is_open = |index: usize| !judges[index].is_result_proven();
        let is_inexact = |index: usize| !judges[index].is_proven();
        let changes_result = |index: usize| self.review.moves[index].verdict.changes_result();
        if self.may_prove(RESULT_SLICES) && last_where(&is_open).is_some() {
            return Some(Work::Results);
        }
        if let Some(index) = last_where(&|it| is_open(it) && !self.is_estimated[it]) {
            return Some(Work::Estimate(index));
        }
        let result_change = last_where(&|it| is_open(it) && changes_result(it));
        if let Some(index) = result_change.filter(|_| self.may_prove(RESULT_CHANGE_SLICES)) {
            return Some(Work::ResultChange(index));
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
        if self.review.depth == 0 { slices } else { slices * DEEPER_BUDGET_FACTOR }
    }

    /// The moves that a story or a mark may refer to, with the most important first.
    fn key_moves(&self) -> impl Iterator<Item = usize> {
        let review = &self.review;
        let lessons = Side::ALL.iter().filter_map(|&side| Story::of(review, Some(side))?.lesson);
        let moves_where = |test: fn(&Verdict) -> bool| {
            review.verdicts().rev().filter(move |(_, it)| test(it)).map(|(index, _)| index)
        };
        lessons
            .chain(moves_where(Verdict::changes_result))
            .chain(moves_where(|it| it.cost().proven() >= Some(MIN_MISTAKE_COST)))
    }

    /// Calls `prove` on each move, from the last to the first, until it returns false.
    fn prove_backwards(&mut self, mut prove: impl FnMut(&mut Judge) -> bool) {
        for index in (0..self.judges.len()).rev() {
            self.learn_from_next_move(index);
            if !prove(&mut self.judges[index]) {
                return;
            }
        }
    }

    /// Copies what is known about the next position to the move at `index`, since a move has the
    /// value of the position that it leads to.
    fn learn_from_next_move(&mut self, index: usize) {
        if let [judge, next, ..] = &mut self.judges[index..] {
            judge.root.learn_from(judge.played.pit, &next.root);
        }
    }

    /// Refreshes the review's verdicts and progress from the state of the searches.
    fn update_review(&mut self) {
        for index in (0..self.judges.len()).rev() {
            self.learn_from_next_move(index);
            self.review.moves[index].verdict = self.judges[index].verdict();
        }
        self.review.percent = (95 * self.proof_slices / self.budget(MARGIN_SLICES)) as u8;
        self.review.is_done = self.next_work().is_none();
        if self.review.is_done {
            self.add_praise();
        }
    }

    /// Adds a remark to each good move. Only the move's own turn is examined, because the play that
    /// followed it in the game may not have been best.
    fn add_praise(&mut self) {
        let played: Vec<Move> = self.judges.iter().map(|judge| judge.played).collect();
        for (index, reviewed) in self.review.moves.iter_mut().enumerate() {
            let free_turns = played[index..].iter().take_while(|it| it.goes_again()).count();
            let turn = &played[index..played.len().min(index + free_turns + 1)];
            let is_good = !reviewed.verdict.is_forced && reviewed.verdict.cost().best_guess() == 0;
            reviewed.praise = is_good.then(|| explain_turn(turn, self.variant));
        }
    }
}
