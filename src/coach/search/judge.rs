//! Proves the cost of one move, and explains it. Reviews and tried moves both use this.

use super::{lines::Lines, margins, slice::Slice};
use crate::{
    coach::{turn::stored, value::Value, verdict::Verdict},
    engine::{
        Engine,
        search::{
            estimator::Effort,
            root::{Goal, Root},
        },
    },
    rules::{Move, Pit, Variant},
};

const FIRST_ESTIMATE: Effort = Effort::all_moves(1_500);
/// The first attempt at each line, and the search for other best moves, get a slice divided by
/// this.
const QUICK_PARTS: u64 = 24;

/// The state of the search for one move's [`Verdict`].
pub(super) struct Judge {
    pub root: Root,
    pub played: Move,
    variant: Variant,
    /// The lines after the played move and after a better one, once they have been searched.
    lines: Option<Lines>,
}

impl Judge {
    pub(crate) fn new(played: Move, engine: &mut Engine) -> Self {
        let root = engine.new_root(played.before, FIRST_ESTIMATE).with_opening_data(engine);
        Self { root, played, variant: engine.variant(), lines: None }
    }

    /// The mover's margin after the move.
    pub(crate) fn kept(&self) -> Value {
        margins::of_move(&self.root, self.played.pit).expect("a move that was played is legal")
    }

    fn best(&self) -> Value {
        margins::of_position(&self.root)
    }

    pub(crate) fn is_proven(&self) -> bool {
        self.best().is_proven() && self.kept().is_proven()
    }

    pub(crate) fn is_result_proven(&self) -> bool {
        self.root.has_reached(Goal::ResultOf(self.played.pit))
    }

    /// Works on proving who wins after this move and after the best move. Returns whether both are
    /// proven.
    pub(crate) fn prove_result(&mut self, engine: &mut Engine, slice: Slice) -> bool {
        slice.prove_result(&mut self.root, engine)
            && self.root.prove(slice.solver(engine), Goal::ResultOf(self.played.pit)).is_ok()
    }

    /// Works on proving the move's cost. Returns whether it is proven.
    pub(crate) fn prove(&mut self, engine: &mut Engine, slice: Slice) -> bool {
        if self.root.prove(slice.solver(engine), Goal::Best).is_ok() && !self.is_proven() {
            _ = self.root.prove(slice.solver(engine), Goal::Judge(self.played.pit));
        }
        self.is_proven()
    }

    /// Whether the move appears to have a cost, but has no up-to-date lines to explain it.
    pub(crate) fn lacks_lines(&self) -> bool {
        self.best().best_guess() > self.kept().best_guess() && self.lines().is_none()
    }

    /// Returns the lines unless they are out of date. Estimated lines become out of date when the
    /// cost is proven, or when a different move now looks better.
    fn lines(&self) -> Option<&Lines> {
        let fits = |lines: &&Lines| match self.is_proven() {
            true => lines.are_proven(),
            false => self.likely_better().is_some_and(|it| it.pit == lines.better_pit()),
        };
        self.lines.as_ref().filter(fits)
    }

    /// Follows both lines with a small budget. The lines are proven if the cost is proven, and
    /// estimated otherwise.
    pub(crate) fn explain(&mut self, engine: &mut Engine) {
        if !self.lacks_lines() {
            return;
        }
        let cost = self.best().best_guess() - self.kept().best_guess();
        if !self.is_proven() {
            let better = self.likely_better();
            self.lines = better.map(|better| Lines::guess(self.played, better, cost, engine));
            return;
        }
        self.find_all_best_moves(engine);
        let best_moves = self.best_moves();
        let better = best_moves.iter().max_by_key(|it| (stored(it), it.goes_again()));
        self.lines = better.and_then(|better| self.lines_of(self.played.pit, better.pit, engine));
    }

    /// Follows the lines of two moves with a small budget. Returns `None` unless both margins are
    /// proven.
    pub(crate) fn lines_of(&self, worse: Pit, better: Pit, engine: &mut Engine) -> Option<Lines> {
        let start = |pit| {
            let played = self.played.before.play_by(pit, self.variant).ok()?;
            Some((played, margins::of_move(&self.root, pit)?.proven()?))
        };
        let best_pits = self.best_moves().iter().map(|it| it.pit).collect();
        let mut lines = Lines::new(start(worse)?, start(better)?, best_pits, self.variant);
        let quick = Slice::part(engine, QUICK_PARTS / 2);
        lines.lengthen(engine, quick);
        Some(lines)
    }

    pub(crate) fn lengthen(&mut self, engine: &mut Engine, slice: Slice) {
        if let Some(lines) = &mut self.lines {
            lines.lengthen(engine, slice);
        }
    }

    pub(crate) fn wants_longer_lines(&self) -> bool {
        self.lines().is_some_and(Lines::are_too_short)
    }

    /// Tests whether a person could find the better move by counting. This runs a separate search.
    pub(crate) fn test_visibility(&mut self) {
        if let Some(lines) = &mut self.lines {
            lines.test_visibility();
        }
    }

    pub(crate) fn awaits_visibility_test(&self) -> bool {
        self.lines().is_some_and(Lines::await_visibility_test)
    }

    pub(crate) fn verdict(&self) -> Verdict {
        let falls_short = self.best().best_guess() > self.kept().best_guess();
        let explanation = self.lines().filter(|_| falls_short).map(|it| it.explanation().clone());
        Verdict { explanation, ..margins::verdict(&self.root, self.played.pit) }
    }

    /// Tries to prove which moves are best, with a small budget.
    pub(crate) fn find_all_best_moves(&mut self, engine: &mut Engine) {
        let quick = Slice::part(engine, QUICK_PARTS);
        _ = self.root.prove(quick.solver(engine), Goal::AllBest);
    }

    fn best_moves(&self) -> Vec<Move> {
        let is_best = |pit: Pit| {
            self.root.candidate(pit).map(|it| it.low) == Some(self.root.best_lower_bound())
        };
        self.played.before.moves_by(self.variant).filter(|it| is_best(it.pit)).collect()
    }

    /// The most promising other move. One that is proven to keep a better result is preferred to
    /// one that only has a better estimate.
    fn likely_better(&self) -> Option<Move> {
        let favourites = self.root.favourites();
        let mut choices = favourites.iter().chain(self.root.leader());
        let better = choices.find(|it| it.pit != self.played.pit)?;
        self.played.before.play_by(better.pit, self.variant).ok()
    }
}
