//! The Master level's search. It starts from the opening data, proves what it can within a budget,
//! and falls back on an estimate.
//!
//! The work is done in *slices* of a limited number of nodes, so that the caller can cancel it.

use fastrand::Rng;

use crate::{
    engine::{
        Engine,
        data::{book, store::EngineData},
        pits::Step,
        search::{
            estimator::Effort,
            nodes::OutOfNodes,
            root::{Candidate, Goal, Root},
            solver::Solver,
            turns::has_long_turns,
        },
    },
    rules::{Game, Pit, Position, Rules, Seeds, Side},
};

/// The estimate that orders the moves before the exact search starts.
const FIRST_ESTIMATE: Effort = Effort::best_moves(10_000);
/// The nodes in one slice. A search can be cancelled only between slices.
pub(crate) const SLICE: u64 = 300_000;
/// Together with the budgets below, this keeps a move within a second in a browser, including the
/// time to build the tables.
const PROOF_SLICES: u32 = 2;
/// The estimate that chooses the move if the exact search has not. The long one follows a single
/// slice of exact search, and the short one follows more.
const LONG_ESTIMATE: Effort = Effort::best_moves(170_000);
const SHORT_ESTIMATE: Effort = Effort::best_moves(60_000);
/// The budget for checking that the move chosen by the estimate keeps the proven result.
const LAST_TEST_NODES: u64 = 100_000;
/// With more seeds in play than this, a second slice seldom proves the best margin.
const MARGINS_UP_TO_SEEDS: u8 = 40;
/// With more seeds in play than this, no proof fits the budget.
const PROOFS_UP_TO_SEEDS: u8 = 46;
/// With at most this many seeds in play, any result can be proven within seconds.
const ALWAYS_PROVABLE_SEEDS: u8 = 48;
/// Ten times the most that any position needed just after leaving an opening book.
const SLICES_FROM_A_BOOK: u32 = 10 * PROOF_SLICES;

/// The most slices that Master may spend, overriding its usual budget, to prove whether it wins,
/// draws or loses. This is how it keeps its guarantee after leaving an opening book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProofAllowance(u32);

impl ProofAllowance {
    const NONE: Self = Self(0);
    /// Unlimited.
    const UNLIMITED: Self = Self(u32::MAX);

    /// Returns the limit for a game whose moves are known.
    pub fn in_game(data: &EngineData, game: &Game) -> Self {
        if book::covers(data, game) { Self::UNLIMITED } else { Self::NONE }
    }

    /// Returns the limit when the earlier moves are unknown. Any position with the same total of
    /// seeds as a book's game may have come from that game.
    pub fn from_position(game: &Game) -> Self {
        let position = game.position();
        let total = position.total_seeds();
        let start = Seeds::new(total / 12).filter(|_| total.is_multiple_of(12));
        let rules = start.map(|seeds| Rules::of(seeds, game.variant(), Side::South));
        if !rules.is_some_and(book::is_unbeatable_under) {
            Self::NONE
        } else if position.seeds_in_play() <= ALWAYS_PROVABLE_SEEDS {
            Self::UNLIMITED
        } else {
            Self(SLICES_FROM_A_BOOK)
        }
    }
}

/// Chooses a move by estimate alone, if a proof is neither required nor within reach. That avoids
/// the wait to build the solver's tables. Returns `None` if Master should search.
pub(crate) fn move_by_estimate(
    game: &Game,
    allowance: ProofAllowance,
    engine: &mut Engine,
) -> Option<Pit> {
    // In avalanche, a single turn can prove the result however many seeds are in play.
    let is_provable = game.position().seeds_in_play() <= PROOFS_UP_TO_SEEDS;
    if is_provable || has_long_turns(game.variant()) || allowance != ProofAllowance::NONE {
        return None;
    }
    let mut root = Root::unexplored(game.position(), game.variant()).with_opening_data(engine);
    root.set_guesses(engine.estimate_without_endgames(&game.position(), LONG_ESTIMATE));
    favourite_pits(&root).first().copied()
}

/// Master's search for one move, which advances one slice at a time.
pub struct MasterSearch {
    root: Root,
    allowance: ProofAllowance,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    WithResources { slices_spent: u32 },
    Estimating(Effort),
    Deciding,
}

impl MasterSearch {
    pub(crate) fn new(game: &Game, allowance: ProofAllowance, engine: &mut Engine) -> Self {
        let mut root = Self::estimated_root(game.position(), engine);
        // The opening data may name a winning move that leads to positions too hard to prove here.
        // So the data is skipped when a proof is required and many seeds are in play.
        if allowance != ProofAllowance::UNLIMITED
            || game.position().seeds_in_play() <= ALWAYS_PROVABLE_SEEDS
        {
            root = root.with_opening_data(engine);
        }
        Self { root, allowance, stage: Stage::WithResources { slices_spent: 0 } }
    }

    fn estimated_root(position: Position, engine: &mut Engine) -> Root {
        engine.clear_proofs();
        engine.new_root(position, FIRST_ESTIMATE)
    }

    /// Returns the result (a win is `Greater`), if Master can prove it within its usual budget. The
    /// book builder adds an entry for each position where it cannot.
    pub fn quick_result(position: Position, engine: &mut Engine) -> Option<std::cmp::Ordering> {
        let mut root = Self::estimated_root(position, engine);
        (0..PROOF_SLICES).find_map(|_| root.prove(engine.solver(SLICE), Goal::Result).ok())?;
        Some(root.margin(root.best_lower_bound()).cmp(&0))
    }

    /// Does one slice of work, and returns the move once it is chosen.
    pub(crate) fn step(&mut self, engine: &mut Engine, rng: &mut Rng) -> Option<Pit> {
        match self.stage {
            Stage::WithResources { slices_spent } => {
                let retraced = match slices_spent < PROOF_SLICES {
                    true => Ok(()),
                    false => self.root.test_in_solver_order(engine.solver(SLICE), 1),
                };
                let choices = retraced.and_then(|()| self.proven_choices(engine.solver(SLICE)));
                self.stage = self.after_proving(slices_spent + 1);
                rng.choice(choices.ok()?)
            }
            Stage::Estimating(effort) => {
                engine.estimate_root(&mut self.root, effort);
                self.stage = Stage::Deciding;
                None
            }
            Stage::Deciding => {
                // If this runs out of nodes, the move that is already proven stays the favourite.
                let _ = self.root.prove_first_guess(engine.solver(LAST_TEST_NODES));
                favourite_pits(&self.root).first().copied()
            }
        }
    }

    fn proven_choices(&mut self, solver: &mut Solver) -> Result<Vec<Pit>, OutOfNodes> {
        // The result is proven first, because it matters most and costs least.
        self.root.prove(solver, Goal::Result)?;
        self.root.prove(solver, Goal::Best)?;
        // Finding the other best moves is optional, so it gets only the rest of this slice.
        Ok(match self.root.prove(solver, Goal::AllBest) {
            Ok(()) => best_pits(&self.root, solver),
            Err(OutOfNodes) => favourite_pits(&self.root),
        })
    }

    fn after_proving(&self, slices_spent: u32) -> Stage {
        let needs_proof = slices_spent < self.allowance.0 && !self.root.has_reached(Goal::Result);
        let is_near = self.root.position().seeds_in_play() <= MARGINS_UP_TO_SEEDS;
        if needs_proof || is_near && slices_spent < PROOF_SLICES {
            return Stage::WithResources { slices_spent };
        }
        Stage::Estimating(if slices_spent == 1 { LONG_ESTIMATE } else { SHORT_ESTIMATE })
    }
}

fn favourite_pits(root: &Root) -> Vec<Pit> {
    root.favourites().iter().map(|it| it.pit).collect()
}

/// Returns the moves to choose from, once [`Goal::AllBest`] is reached. In a lost position, these
/// are the best moves after which the smallest fraction of the opponent's replies still win.
pub fn best_pits(root: &Root, solver: &mut Solver) -> Vec<Pit> {
    let best = root.favourites();
    let draw = root.share_for(0);
    if best.len() < 2 || root.best_lower_bound() >= draw {
        return favourite_pits(root);
    }
    let ease = |it: &Candidate| ease_of_winning(solver, &it.step, it.low, draw);
    let Ok(eases) = best.iter().map(ease).collect::<Result<Vec<_>, _>>() else {
        return favourite_pits(root);
    };
    let hardest = best.iter().zip(&eases).filter(|(_, ease)| Some(*ease) == eases.iter().min());
    hardest.map(|(it, _)| it.pit).collect()
}

/// Returns the fraction, in sixtieths, of the opponent's replies that still win after `step`. If
/// `step` gives a free turn, it returns the lowest fraction among the continuations that keep the
/// mover's `share`. The mover needs `draw` seeds to avoid losing.
fn ease_of_winning(
    solver: &mut Solver,
    step: &Step,
    share: i32,
    draw: i32,
) -> Result<u32, OutOfNodes> {
    let share = share - step.gain;
    let draw = draw - step.gain;
    let next: Vec<Step> = step.pits.steps(solver.variant()).map(|(_, step)| step).collect();
    let mut ease = 60;
    for next_step in &next {
        if step.again {
            if solver.test(next_step, share)? >= share {
                ease = ease.min(ease_of_winning(solver, next_step, share, draw)?);
            }
        } else if solver.test(next_step, step.seeds - draw + 1)? <= step.seeds - draw {
            ease -= 60 / next.len() as u32;
        }
    }
    Ok(ease)
}
