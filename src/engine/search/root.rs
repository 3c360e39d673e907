//! What is proven, and what is only guessed, about each move of one position.

use std::cmp::Ordering;

use super::{
    estimator::{Effort, after},
    network::SEED,
    nodes::OutOfNodes,
    solver::Solver,
    turns::TurnSearch,
};
use crate::{
    engine::{
        Engine,
        data::{atlas, bounds::Bounds},
        pits::{Pits, Step},
    },
    rules::{Pit, Position, Variant},
};

/// Enough to find again a proof that has just been made.
const RECALL_NODES: u64 = 1_000;

/// How much to prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Whether the mover wins, draws or loses, and one move that does no worse.
    Result,
    /// The exact margin, and one move that reaches it.
    Best,
    /// Every move that reaches the exact margin.
    AllBest,
    /// The exact margin of every move.
    Everything,
    /// The result, and that of this move.
    ResultOf(Pit),
    /// Every move that wins.
    Winners,
    /// The exact margin, that of this move, and if it falls short, every move that does not.
    Judge(Pit),
}

/// One legal move, and proven bounds on the mover's share after it.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub pit: Pit,
    pub step: Step,
    pub low: i32,
    pub high: i32,
    /// In units of [`SEED`].
    guess: i32,
}

impl Candidate {
    pub fn is_exact(&self) -> bool {
        self.low == self.high
    }

    /// The guess, held within what is proven.
    pub(crate) fn expectation(&self) -> i32 {
        self.guess.clamp(self.low * SEED, self.high * SEED)
    }

    pub fn likely_share(&self) -> i32 {
        (self.expectation() + SEED / 2) / SEED
    }
}

pub struct Root {
    position: Position,
    /// In the order of the latest guess, best first.
    candidates: Vec<Candidate>,
    /// A share that the opening data proves, though it may not name the move that reaches it.
    floor: i32,
}

impl Root {
    pub(crate) fn new(position: Position, engine: &mut Engine, effort: Effort) -> Self {
        let mut root = Self::unexplored(position, engine.variant());
        root.estimate(engine, effort);
        root
    }

    /// With no guesses yet, and so no need of the engine's tables.
    pub fn unexplored(position: Position, variant: Variant) -> Self {
        let unknown = |(pit, step): (Pit, Step)| {
            // An avalanche turn may store most of the board, which no reply can take back.
            let is_long = step.again && variant == Variant::Avalanche;
            let rest =
                is_long.then(|| TurnSearch::for_one_pit(variant).most(step.pits, step.seeds));
            let low = step.gain + rest.unwrap_or(0);
            Candidate { pit, step, low, high: step.gain + step.seeds, guess: 0 }
        };
        let candidates = Pits::of(&position).steps(variant).map(unknown).collect();
        Self { position, candidates, floor: 0 }
    }

    /// Every move must be proven.
    pub fn atlas_entry(&self) -> atlas::AtlasEntry {
        let margins = Pit::ALL.map(|pit| self.candidate(pit).map(|it| self.margin(it.low)));
        atlas::AtlasEntry { position: self.position(), margins }
    }

    /// Takes in that the mover gets at least this share, by a move that is not named.
    pub(super) fn learn_floor(&mut self, share: i32) {
        self.floor = self.floor.max(share);
        self.guess_up_to_floor();
    }

    /// Takes in the least and the most that whoever moves after `pit` gets.
    pub(super) fn learn_after(&mut self, pit: Pit, least: i32, most: i32) {
        for candidate in self.candidates.iter_mut().filter(|it| it.pit == pit) {
            let ends = [least, most].map(|it| candidate.step.share(it));
            candidate.low = candidate.low.max(ends[0].min(ends[1]));
            candidate.high = candidate.high.min(ends[0].max(ends[1]));
        }
    }

    /// Takes in the bounds that `find` has for the position after each move.
    pub(super) fn recall(&mut self, find: impl Fn(Pits) -> Option<Bounds>) {
        for Candidate { pit, step, .. } in self.candidates.clone() {
            if let Some(bounds) = find(step.pits) {
                self.learn_after(pit, bounds.least, bounds.most);
            }
        }
    }

    /// Takes in that the mover's margin after `pit` is at least this.
    pub(super) fn learn_least(&mut self, pit: Pit, margin: i32) {
        let share = self.share_for(margin);
        for candidate in self.candidates.iter_mut().filter(|it| it.pit == pit) {
            candidate.low = candidate.low.max(share);
        }
    }

    /// Some move reaches the floor, so the best guess that still can is no lower.
    fn guess_up_to_floor(&mut self) {
        let floor = self.floor;
        let able = self.candidates.iter_mut().filter(|it| it.high >= floor);
        if let Some(best) = able.rev().max_by_key(|it| it.expectation()) {
            best.guess = best.guess.max(floor * SEED);
        }
    }

    /// Takes in what is proven and guessed of `next`, the position after `pit`.
    pub(crate) fn learn_from(&mut self, pit: Pit, next: &Self) {
        let Some(leader) = next.leader() else { return };
        self.learn_after(pit, next.assured(), next.ceiling());
        for candidate in self.candidates.iter_mut().filter(|it| it.pit == pit) {
            candidate.guess = after(&candidate.step, leader.expectation());
        }
        self.guess_up_to_floor();
    }

    /// Takes in the mover's exact margin after `pit`.
    pub fn learn_margin(&mut self, pit: Pit, margin: i32) {
        let share = self.share_for(margin);
        for candidate in self.candidates.iter_mut().filter(|it| it.pit == pit) {
            candidate.low = share;
            candidate.high = share;
        }
    }

    /// Takes in that no move does better than this margin.
    pub(crate) fn learn_best(&mut self, margin: i32) {
        let share = self.share_for(margin);
        for it in &mut self.candidates {
            it.high = it.high.min(share);
        }
    }

    /// The first move that is proven to reach [`Root::assured`].
    pub(crate) fn proven_best(&self) -> Option<Pit> {
        self.candidates.iter().find(|it| it.low == self.assured()).map(|it| it.pit)
    }

    /// The move that looks best, which is the best once [`Goal::Best`] is reached.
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

    /// Guesses as well as is worth it before a proof that will run to its end.
    pub(crate) fn survey(&mut self, engine: &mut Engine) {
        // A guess costs far less than the wrong proofs that it saves, if it is kept in proportion.
        let nodes = 1 << (self.position.seeds_in_play().saturating_sub(12) * 2 / 5).min(18);
        self.estimate(engine, Effort::all_moves(nodes));
    }

    /// Replaces the guesses with those of a new search.
    pub(crate) fn estimate(&mut self, engine: &mut Engine, effort: Effort) {
        self.take_guesses(engine.estimate(&self.position, effort));
    }

    /// Each move with its likely share, best first.
    pub(crate) fn take_guesses(&mut self, guesses: Vec<(Pit, i32)>) {
        for (place, (pit, guess)) in guesses.into_iter().enumerate() {
            let index = self.candidates.iter().position(|it| it.pit == pit).expect("a legal move");
            self.candidates[index].guess = guess;
            self.candidates.swap(place, index);
        }
        self.guess_up_to_floor();
    }

    /// The final margin that a share comes to.
    pub fn margin(&self, share: i32) -> i32 {
        let position = &self.position;
        position.lead(position.mover()) + 2 * share - i32::from(position.seeds_in_play())
    }

    /// The least share whose margin is at least `margin`.
    pub fn share_for(&self, margin: i32) -> i32 {
        (margin - self.margin(0) + 1).div_euclid(2)
    }

    /// The share that some move is proven to reach.
    pub fn assured(&self) -> i32 {
        self.candidates.iter().map(|it| it.low).max().unwrap_or(0)
    }

    /// The share that no move can exceed.
    pub(crate) fn ceiling(&self) -> i32 {
        self.candidates.iter().map(|it| it.high).max().unwrap_or(0)
    }

    /// All that is proven of the position itself.
    pub fn bounds(&self) -> Bounds {
        let least = self.assured().max(self.floor);
        Bounds { pits: Pits::of(&self.position), least, most: self.ceiling() }
    }

    /// Whether it is proven who wins after `pit`.
    pub(crate) fn knows_result_of(&self, pit: Pit) -> bool {
        self.candidate(pit).is_some_and(|it| self.result_kept(it) == self.margin(it.high).cmp(&0))
    }

    /// The result that a move is proven to keep: a win is greater, a loss is less.
    fn result_kept(&self, candidate: &Candidate) -> Ordering {
        self.margin(candidate.low).cmp(&0)
    }

    /// The moves that look best among those proven to keep the best result known.
    pub fn favourites(&self) -> Vec<Candidate> {
        let merit = |it: &Candidate| (self.result_kept(it), it.expectation(), it.low);
        let best = self.candidates.iter().map(merit).max();
        self.candidates.iter().copied().filter(|it| Some(merit(it)) == best).collect()
    }

    pub fn has_reached(&self, goal: Goal) -> bool {
        self.next_test(goal).is_none()
    }

    /// Works towards `goal` until the solver's allowance runs out. No work is lost by stopping.
    pub fn prove(&mut self, solver: &mut Solver, goal: Goal) -> Result<(), OutOfNodes> {
        while self.prove_more(solver, goal)? {}
        Ok(())
    }

    /// Makes the next test on the way to `goal`, and tells whether there was one.
    pub(crate) fn prove_more(
        &mut self,
        solver: &mut Solver,
        goal: Goal,
    ) -> Result<bool, OutOfNodes> {
        let Some((index, target)) = self.next_test(goal) else { return Ok(false) };
        self.test(solver, index, target).map(|()| true)
    }

    /// Tests whether the move with the best guess keeps the result that another is proven to keep.
    pub(crate) fn prove_first_guess(&mut self, solver: &mut Solver) -> Result<(), OutOfNodes> {
        let target = self.share_for(self.margin(self.assured()).signum());
        let first = self.candidates.first().filter(|it| it.low < target && target <= it.high);
        if first.is_some() && self.margin(self.assured()) >= 0 {
            self.test(solver, 0, target)?;
        }
        Ok(())
    }

    /// Tests whether the mover reaches `margin`, in the solver's own order of moves. A proof of the
    /// last move came through here in that order, whereas the best guess may take a hundred times
    /// as long. The solver needs a new allowance afterwards.
    pub(crate) fn retrace(&mut self, solver: &mut Solver, margin: i32) -> Result<(), OutOfNodes> {
        let target = self.share_for(margin);
        if target <= self.assured() || self.ceiling() < target {
            return Ok(());
        }
        let bound = solver.test(&Step::staying_at(Pits::of(&self.position)), target)?;
        if bound < target {
            self.learn_best(self.margin(bound));
        }
        self.try_each(solver, target, RECALL_NODES);
        Ok(())
    }

    /// Gives each move that may reach `target` this many nodes, until one does.
    pub(super) fn try_each(&mut self, solver: &mut Solver, target: i32, nodes: u64) {
        for index in 0..self.candidates.len() {
            if self.assured() < target && target <= self.candidates[index].high {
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
        self.guess_up_to_floor();
        Ok(())
    }

    /// The move to test next, and the share to test it for.
    fn next_test(&self, goal: Goal) -> Option<(usize, i32)> {
        let assured = self.assured();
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
                targets.into_iter().take_while(|&target| target > assured).find_map(undecided)
            }
            Goal::ResultOf(pit) => self.next_test(Goal::Result).or_else(|| {
                let index = self.candidates.iter().position(|it| it.pit == pit)?;
                let Candidate { low, high, .. } = self.candidates[index];
                let mut targets = [self.share_for(0), self.share_for(1)].into_iter();
                Some((index, targets.find(|&target| low < target && target <= high)?))
            }),
            Goal::Best => near_guess(assured),
            Goal::AllBest => near_guess(assured).or_else(|| undecided(assured)),
            Goal::Winners => undecided(self.share_for(1)),
            Goal::Judge(pit) => near_guess(assured).or_else(|| {
                let index = self.candidates.iter().position(|it| it.pit == pit)?;
                let played = &self.candidates[index];
                match played.is_exact() {
                    true if played.low == assured => None,
                    true => undecided(assured),
                    false => Some((index, played.likely_share().max(played.low + 1))),
                }
            }),
            Goal::Everything => near_guess(assured).or_else(|| near_guess(0)),
        }
    }
}
