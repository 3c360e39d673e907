//! The root of a search: proven bounds and an estimate for each move of one position.

use std::cmp::Ordering;

use super::{
    estimator::after,
    network::ONE_SEED,
    nodes::OutOfNodes,
    solver::Solver,
    turns::{TurnSearch, has_long_turns},
};
use crate::{
    engine::{
        data::{atlas, bounds::Bounds},
        pits::{Pits, Step},
    },
    rules::{Pit, Position, Variant},
};

/// Enough nodes to repeat a proof that is still in the transposition table.
const REPEAT_NODES: u64 = 1_000;

/// What a search must prove about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Whether the mover wins, draws or loses, and one move that does no worse.
    Result,
    /// The exact margin, and one move that achieves it.
    Best,
    /// The exact margin, and every move that achieves it.
    AllBest,
    /// The exact margin of every move.
    Everything,
    /// The position's result, and the result after this move.
    ResultOf(Pit),
    /// Every move that wins.
    Winners,
    /// The exact margin of the position and of this move. If the move is not best, also every move
    /// that is.
    Judge(Pit),
}

impl Goal {
    /// Whether the goal asks for more than who wins.
    pub(crate) fn needs_margins(self) -> bool {
        matches!(self, Self::Best | Self::AllBest | Self::Everything | Self::Judge(_))
    }
}

/// One legal move, and proven bounds on the mover's share after it.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub pit: Pit,
    pub step: Step,
    /// The lower bound, inclusive.
    pub low: i32,
    /// The upper bound, inclusive.
    pub high: i32,
    /// The estimated share, in units of [`ONE_SEED`].
    guess: i32,
}

impl Candidate {
    pub fn is_exact(&self) -> bool {
        self.low == self.high
    }

    /// Returns the estimate clamped to the proven bounds, in units of [`ONE_SEED`].
    pub(crate) fn expectation(&self) -> i32 {
        self.guess.clamp(self.low * ONE_SEED, self.high * ONE_SEED)
    }

    /// Returns [`Candidate::expectation`], rounded to whole seeds.
    pub fn likely_share(&self) -> i32 {
        (self.expectation() + ONE_SEED / 2) / ONE_SEED
    }
}

/// A position under search, with the bounds and estimates found so far for each of its moves.
pub struct Root {
    position: Position,
    /// Sorted by the latest estimate, best first.
    candidates: Vec<Candidate>,
    /// A lower bound on the share from the opening data, which may not say which move achieves it.
    lower_bound: i32,
}

impl Root {
    /// Creates a root without estimates, so the engine's tables are not needed.
    pub fn unexplored(position: Position, variant: Variant) -> Self {
        let unknown = |(pit, step): (Pit, Step)| {
            // The seeds that the rest of an avalanche turn can store are a lower bound, and may be
            // most of the board.
            let is_long = step.again && has_long_turns(variant);
            let rest =
                is_long.then(|| TurnSearch::for_one_pit(variant).most(step.pits, step.seeds));
            let low = step.gain + rest.unwrap_or(0);
            Candidate { pit, step, low, high: step.gain + step.seeds, guess: 0 }
        };
        let candidates = Pits::of(&position).steps(variant).map(unknown).collect();
        Self { position, candidates, lower_bound: 0 }
    }

    /// Creates a root from the legal moves of any game, with nothing known beyond their own gains.
    pub(crate) fn of_steps(position: Position, steps: impl Iterator<Item = (Pit, Step)>) -> Self {
        let unknown = |(pit, step): (Pit, Step)| Candidate {
            pit,
            step,
            low: step.gain,
            high: step.gain + step.seeds,
            guess: 0,
        };
        Self { position, candidates: steps.map(unknown).collect(), lower_bound: 0 }
    }

    /// Returns the margin of every move. [`Goal::Everything`] must have been reached.
    pub fn atlas_entry(&self) -> atlas::AtlasEntry {
        let margins = Pit::ALL.map(|pit| self.candidate(pit).map(|it| self.margin(it.low)));
        atlas::AtlasEntry { position: self.position(), margins }
    }

    /// Records that some move, which is not identified, gets at least this share.
    pub(super) fn learn_lower_bound(&mut self, share: i32) {
        self.lower_bound = self.lower_bound.max(share);
        self.raise_guess_to_lower_bound();
    }

    /// Records bounds on the share of the player who moves after `pit`.
    pub(crate) fn learn_after(&mut self, pit: Pit, least: i32, most: i32) {
        for candidate in self.candidates.iter_mut().filter(|it| it.pit == pit) {
            let ends = [least, most].map(|it| candidate.step.share(it));
            candidate.low = candidate.low.max(ends[0].min(ends[1]));
            candidate.high = candidate.high.min(ends[0].max(ends[1]));
        }
    }

    /// Records the bounds that `find` returns for the position after each move.
    pub(super) fn learn_child_bounds(&mut self, find: impl Fn(Pits) -> Option<Bounds>) {
        for Candidate { pit, step, .. } in self.candidates.clone() {
            if let Some(bounds) = find(step.pits) {
                self.learn_after(pit, bounds.least, bounds.most);
            }
        }
    }

    /// Records that the mover's margin after `pit` is at least `margin`.
    pub(super) fn learn_min_margin(&mut self, pit: Pit, margin: i32) {
        let share = self.share_for(margin);
        for candidate in self.candidates.iter_mut().filter(|it| it.pit == pit) {
            candidate.low = candidate.low.max(share);
        }
    }

    /// Some move achieves the root's lower bound, so this raises the estimate of the likeliest such
    /// move to that bound.
    fn raise_guess_to_lower_bound(&mut self) {
        let lower_bound = self.lower_bound;
        let able = self.candidates.iter_mut().filter(|it| it.high >= lower_bound);
        if let Some(best) = able.rev().max_by_key(|it| it.expectation()) {
            best.guess = best.guess.max(lower_bound * ONE_SEED);
        }
    }

    /// Copies the bounds and the estimate from `next`, the root of the position after `pit`.
    pub(crate) fn learn_from(&mut self, pit: Pit, next: &Self) {
        let Some(leader) = next.leader() else { return };
        self.learn_after(pit, next.best_lower_bound(), next.best_upper_bound());
        for candidate in self.candidates.iter_mut().filter(|it| it.pit == pit) {
            candidate.guess = after(&candidate.step, leader.expectation());
        }
        self.raise_guess_to_lower_bound();
    }

    /// Records the mover's exact margin after `pit`.
    pub fn learn_margin(&mut self, pit: Pit, margin: i32) {
        let share = self.share_for(margin);
        self.learn_bounds(pit, share, share);
    }

    /// Replaces the bounds on the mover's share after `pit`.
    pub(crate) fn learn_bounds(&mut self, pit: Pit, low: i32, high: i32) {
        for candidate in self.candidates.iter_mut().filter(|it| it.pit == pit) {
            (candidate.low, candidate.high) = (low, high);
        }
    }

    /// Records that no move does better than this margin.
    pub(crate) fn learn_max_margin(&mut self, margin: i32) {
        let share = self.share_for(margin);
        for it in &mut self.candidates {
            it.high = it.high.min(share);
        }
    }

    /// Returns the first move that is proven to achieve [`Root::best_lower_bound`].
    pub fn proven_best(&self) -> Option<Pit> {
        self.candidates.iter().find(|it| it.low == self.best_lower_bound()).map(|it| it.pit)
    }

    /// Returns the move with the best estimate. It is a proven best move once [`Goal::Best`] is
    /// reached.
    pub fn leader(&self) -> Option<&Candidate> {
        self.candidates.iter().rev().max_by_key(|it| (it.expectation(), it.low))
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    pub fn candidate(&self, pit: Pit) -> Option<&Candidate> {
        self.candidates.iter().find(|it| it.pit == pit)
    }

    /// Replaces the estimates and the order of the moves. `guesses` must be sorted best first.
    pub(crate) fn set_guesses(&mut self, guesses: Vec<(Pit, i32)>) {
        for (place, (pit, guess)) in guesses.into_iter().enumerate() {
            let index = self.candidates.iter().position(|it| it.pit == pit).expect("a legal move");
            self.candidates[index].guess = guess;
            self.candidates.swap(place, index);
        }
        self.raise_guess_to_lower_bound();
    }

    /// Converts a share to the mover's final margin.
    pub fn margin(&self, share: i32) -> i32 {
        let position = &self.position;
        position.lead(position.mover()) + 2 * share - i32::from(position.seeds_in_play())
    }

    /// Returns the smallest share whose margin is at least `margin`.
    pub fn share_for(&self, margin: i32) -> i32 {
        (margin - self.margin(0) + 1).div_euclid(2)
    }

    /// Returns the highest lower bound of any move: a share that the mover is proven to get.
    pub fn best_lower_bound(&self) -> i32 {
        self.candidates.iter().map(|it| it.low).max().unwrap_or(0)
    }

    /// Returns the highest upper bound of any move: a share that the mover cannot exceed.
    pub(crate) fn best_upper_bound(&self) -> i32 {
        self.candidates.iter().map(|it| it.high).max().unwrap_or(0)
    }

    /// Returns the proven bounds on the position's share.
    pub fn bounds(&self) -> Bounds {
        let least = self.best_lower_bound().max(self.lower_bound);
        Bounds { pits: Pits::of(&self.position), least, most: self.best_upper_bound() }
    }

    /// Returns the result that a move is proven to achieve at least. A win is `Greater`.
    fn result_kept(&self, candidate: &Candidate) -> Ordering {
        self.margin(candidate.low).cmp(&0)
    }

    /// Returns the moves with the best estimate, among those with the best proven result.
    pub fn favourites(&self) -> Vec<Candidate> {
        let merit = |it: &Candidate| (self.result_kept(it), it.expectation(), it.low);
        let best = self.candidates.iter().map(merit).max();
        self.candidates.iter().copied().filter(|it| Some(merit(it)) == best).collect()
    }

    /// Returns the move to recommend. A proven win is preferred to a larger one that is estimated.
    pub(crate) fn recommended(&self) -> Option<Pit> {
        let winner = self.favourites().into_iter().find(|it| self.margin(it.low) > 0);
        Some(winner.as_ref().or(self.leader())?.pit)
    }

    pub fn has_reached(&self, goal: Goal) -> bool {
        self.next_test(goal).is_none()
    }

    /// Works towards `goal` until the solver's budget runs out. A later call resumes the work.
    pub fn prove(&mut self, solver: &mut Solver, goal: Goal) -> Result<(), OutOfNodes> {
        while self.prove_next_test(solver, goal)? {}
        Ok(())
    }

    /// Runs the next test that `goal` needs. Returns `false` if the goal was already reached.
    pub(crate) fn prove_next_test(
        &mut self,
        solver: &mut Solver,
        goal: Goal,
    ) -> Result<bool, OutOfNodes> {
        let Some((index, target)) = self.next_test(goal) else { return Ok(false) };
        self.test(solver, index, target).map(|()| true)
    }

    /// Tests whether the move with the best estimate also achieves the win or draw that another
    /// move is proven to achieve.
    pub(crate) fn prove_first_guess(&mut self, solver: &mut Solver) -> Result<(), OutOfNodes> {
        let target = self.share_for(self.margin(self.best_lower_bound()).signum());
        let first = self.candidates.first().filter(|it| it.low < target && target <= it.high);
        if first.is_some() && self.margin(self.best_lower_bound()) >= 0 {
            self.test(solver, 0, target)?;
        }
        Ok(())
    }

    /// Tests whether the mover reaches `margin`, using the solver's own move ordering.
    ///
    /// The proof of the previous move searched this position in that order, so it is known to be
    /// quick, whereas starting with the best estimate may take a hundred times as long. The solver
    /// needs a new budget afterwards.
    pub(crate) fn test_in_solver_order(
        &mut self,
        solver: &mut Solver,
        margin: i32,
    ) -> Result<(), OutOfNodes> {
        let target = self.share_for(margin);
        if target <= self.best_lower_bound() || self.best_upper_bound() < target {
            return Ok(());
        }
        let bound = solver.test(&Step::null_move(Pits::of(&self.position)), target)?;
        if bound < target {
            self.learn_max_margin(self.margin(bound));
        }
        self.test_each(solver, target, REPEAT_NODES);
        Ok(())
    }

    /// Tests each move that might reach `target` with a budget of `nodes`, until one does.
    pub(super) fn test_each(&mut self, solver: &mut Solver, target: i32, nodes: u64) {
        for index in 0..self.candidates.len() {
            if self.best_lower_bound() < target && target <= self.candidates[index].high {
                solver.allow(nodes);
                _ = self.test(solver, index, target);
            }
        }
    }

    fn test(&mut self, solver: &mut Solver, index: usize, target: i32) -> Result<(), OutOfNodes> {
        let candidate = &mut self.candidates[index];
        let bound = solver.test(&candidate.step, target)?;
        if bound >= target {
            candidate.low = bound
        } else {
            candidate.high = bound
        }
        self.raise_guess_to_lower_bound();
        Ok(())
    }

    /// Returns the index of the move to test next and its target, or `None` if `goal` is reached.
    fn next_test(&self, goal: Goal) -> Option<(usize, i32)> {
        let best_lower_bound = self.best_lower_bound();
        let undecided = |target: i32| {
            let index = self.candidates.iter().position(|it| it.low < target && target <= it.high);
            index.map(|index| (index, target))
        };
        let near_guess = |above: i32| {
            let index = self.candidates.iter().position(|it| it.high > above.max(it.low))?;
            let open = &self.candidates[index];
            Some((index, open.likely_share().max(above.max(open.low) + 1)))
        };
        match goal {
            Goal::Result => {
                let targets = [self.share_for(1), self.share_for(0)];
                targets
                    .into_iter()
                    .take_while(|&target| target > best_lower_bound)
                    .find_map(undecided)
            }
            Goal::ResultOf(pit) => self.next_test(Goal::Result).or_else(|| {
                let index = self.candidates.iter().position(|it| it.pit == pit)?;
                let Candidate { low, high, .. } = self.candidates[index];
                let mut targets = [self.share_for(0), self.share_for(1)].into_iter();
                Some((index, targets.find(|&target| low < target && target <= high)?))
            }),
            Goal::Best => near_guess(best_lower_bound),
            Goal::AllBest => near_guess(best_lower_bound).or_else(|| undecided(best_lower_bound)),
            Goal::Winners => undecided(self.share_for(1)),
            Goal::Judge(pit) => near_guess(best_lower_bound).or_else(|| {
                let index = self.candidates.iter().position(|it| it.pit == pit)?;
                let played = &self.candidates[index];
                match played.is_exact() {
                    true if played.low == best_lower_bound => None,
                    true => undecided(best_lower_bound),
                    false => Some((index, played.likely_share().max(played.low + 1))),
                }
            }),
            Goal::Everything => near_guess(best_lower_bound).or_else(|| near_guess(0)),
        }
    }
}
