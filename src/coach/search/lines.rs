//! Follows the play after a move and after a better one, and builds the explanation from them.

use super::{continuation::Continuation, slice::Slice, visible};
use crate::{
    coach::{contrast::contrast, reason::Reason, verdict::Explanation},
    engine::Engine,
    rules::{Move, Pit, Variant},
};

/// Lines of this many turns contain any capture or run that could be the reason.
const TACTIC_TURNS: usize = 5;
/// The length of an unproven line: the turn, the reply, and one more turn to check that the gain
/// lasts.
const GUESSED_TURNS: usize = 3;

/// The lines after a played move and after a better move, with the explanation of their difference.
pub(super) struct Lines {
    played: Continuation,
    better: Continuation,
    cost: i32,
    are_proven: bool,
    /// Whether the visibility test has run since the lines last changed.
    is_tested: bool,
    variant: Variant,
    explanation: Explanation,
}

impl Lines {
    /// Starts from two moves, each with its proven margin. `best_pits` are all the pits known to be
    /// best.
    pub(crate) fn new(
        (played, kept): (Move, i32),
        (better, best): (Move, i32),
        best_pits: Vec<Pit>,
        variant: Variant,
    ) -> Self {
        let others = best_pits.into_iter().filter(|&pit| pit != better.pit);
        let pits = std::iter::once(better.pit).chain(others).collect();
        let cost = best - kept;
        Self {
            explanation: explain(&[played], &[better], pits, cost, variant),
            played: Continuation::new(played, kept),
            better: Continuation::new(better, best),
            cost,
            are_proven: true,
            is_tested: false,
            variant,
        }
    }

    /// Builds unproven lines for a move whose `cost` is only estimated.
    pub(crate) fn guess(played: Move, better: Move, cost: i32, engine: &mut Engine) -> Self {
        let mut lines = Self::new((played, 0), (better, cost), Vec::new(), engine.variant());
        lines.are_proven = false;
        lines.played.extend_by_guess(GUESSED_TURNS, engine);
        lines.better.extend_by_guess(GUESSED_TURNS, engine);
        lines.explain_again();
        lines
    }

    /// Extends the two lines in step, a turn at a time, because a reason needs both of them.
    pub(crate) fn lengthen(&mut self, engine: &mut Engine, slice: Slice) {
        for turns in (1..=TACTIC_TURNS).chain([usize::MAX]) {
            self.played.extend(turns, engine, slice);
            self.better.extend(turns, engine, slice);
            if self.turns_followed() < turns {
                break;
            }
        }
        self.explain_again();
    }

    /// Whether longer lines might reveal a reason, or a better one.
    pub(crate) fn are_too_short(&self) -> bool {
        let is_deep = self.explanation.advice.reason == Reason::Deep;
        self.are_proven && self.turns_followed() < if is_deep { usize::MAX } else { 3 }
    }

    pub(crate) fn await_visibility_test(&self) -> bool {
        self.are_proven && !self.is_tested
    }

    pub(crate) fn test_visibility(&mut self) {
        self.is_tested = true;
        self.explanation.is_visible = visible::can_be_found_by_counting(
            self.better.moves(),
            &self.explanation.better,
            self.variant,
        );
    }

    pub(crate) fn are_proven(&self) -> bool {
        self.are_proven
    }

    pub(crate) fn better_pit(&self) -> Pit {
        self.explanation.advice.pit
    }

    pub(crate) fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    fn turns_followed(&self) -> usize {
        self.played.turns().min(self.better.turns())
    }

    fn explain_again(&mut self) {
        let pits = std::mem::take(&mut self.explanation.better);
        self.explanation =
            explain(self.played.moves(), self.better.moves(), pits, self.cost, self.variant);
        self.is_tested = false;
    }
}

fn explain(
    played: &[Move],
    better: &[Move],
    best_pits: Vec<Pit>,
    cost: i32,
    variant: Variant,
) -> Explanation {
    contrast(played, better, cost, variant).explanation(best_pits)
}
