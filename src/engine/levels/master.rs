//! Master: the book, then proofs, then an estimate for whatever stayed unproven.

use fastrand::Rng;

use crate::{
    engine::{
        Engine,
        data::book,
        pits::Step,
        search::{
            estimator::Effort,
            nodes::OutOfNodes,
            root::{Candidate, Goal, Root},
            solver::Solver,
        },
    },
    rules::{Game, Pit, Position, Rules, Seeds, Side, Variant},
};

/// Orders the moves before any proof is tried.
const FIRST_LOOK: Effort = Effort::best_moves(10_000);
/// The nodes between two chances to cancel.
pub(crate) const SLICE: u64 = 300_000;
/// What follows keeps a move within a second in a browser, the building of the tables included.
const PROOF_SLICES: u32 = 2;
/// These choose among the moves when the proofs did not: after one slice of proof, and after two.
const LONG_LOOK: Effort = Effort::best_moves(170_000);
const SHORT_LOOK: Effort = Effort::best_moves(60_000);
/// Tests that the move so chosen keeps the result.
const LAST_TEST_NODES: u64 = 100_000;
/// With more seeds in play than this, a second slice seldom proves the best margin.
const MARGINS_UP_TO_SEEDS: u8 = 40;
/// With more seeds in play than this, no proof fits the budget.
const PROOFS_UP_TO_SEEDS: u8 = 46;
/// Any result with this many seeds in play is proven within seconds.
const ALWAYS_PROVABLE_SEEDS: u8 = 48;
/// Ten times what any position needed where a book leaves off.
const SLICES_FROM_A_BOOK: u32 = 10 * PROOF_SLICES;

/// How many slices Master spends past its budget, if that is what proving the result takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProofOwed(u32);

impl ProofOwed {
    const NONE: Self = Self(0);
    const IN_FULL: Self = Self(u32::MAX);

    pub fn in_game(game: &Game) -> Self {
        if book::covers(game) { Self::IN_FULL } else { Self::NONE }
    }

    /// With no moves to go by, any position with the seeds of a book's game may have come from it.
    pub fn by_position(game: &Game) -> Self {
        let position = game.position();
        let total: u8 = position.holes().iter().sum();
        let start = Seeds::new(total / 12).filter(|_| total.is_multiple_of(12));
        let rules = start.map(|seeds| Rules::of(seeds, game.variant(), Side::South));
        if !rules.is_some_and(book::is_unbeatable_under) {
            Self::NONE
        } else if position.seeds_in_play() <= ALWAYS_PROVABLE_SEEDS {
            Self::IN_FULL
        } else {
            Self(SLICES_FROM_A_BOOK)
        }
    }
}

/// The move where a proof is neither owed nor within reach, so that no tables need be waited for.
pub(crate) fn beyond_proof(game: &Game, owed: ProofOwed, engine: &mut Engine) -> Option<Pit> {
    // An avalanche turn can settle a game of any size.
    let is_near = game.position().seeds_in_play() <= PROOFS_UP_TO_SEEDS;
    if is_near || game.variant() == Variant::Avalanche || owed != ProofOwed::NONE {
        return None;
    }
    let mut root = Root::unexplored(game.position(), game.variant()).with_book(engine);
    root.take_guesses(engine.glance(&game.position(), LONG_LOOK));
    favourite_pits(&root).first().copied()
}

/// Master's work on one move, done a slice at a time.
pub struct Thinking {
    root: Root,
    owed: ProofOwed,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Proving { slices_spent: u32 },
    Estimating(Effort),
    Deciding,
}

impl Thinking {
    pub(crate) fn new(game: &Game, owed: ProofOwed, engine: &mut Engine) -> Self {
        let mut root = Self::first_look(game.position(), engine);
        // A win that was proven elsewhere may lead where no proof is within reach.
        if owed != ProofOwed::IN_FULL || game.position().seeds_in_play() <= ALWAYS_PROVABLE_SEEDS {
            root = root.with_book(engine);
        }
        Self { root, owed, stage: Stage::Proving { slices_spent: 0 } }
    }

    fn first_look(position: Position, engine: &mut Engine) -> Root {
        engine.forget();
        Root::new(position, engine, FIRST_LOOK)
    }

    /// The result, if Master proves it within its budget. The book keeps the other positions.
    pub fn quick_result(position: Position, engine: &mut Engine) -> Option<std::cmp::Ordering> {
        let mut root = Self::first_look(position, engine);
        (0..PROOF_SLICES).find_map(|_| root.prove(engine.solver(SLICE), Goal::Result).ok())?;
        Some(root.margin(root.assured()).cmp(&0))
    }

    /// Does one slice of work, and gives the move once it is chosen.
    pub(crate) fn step(&mut self, engine: &mut Engine, rng: &mut Rng) -> Option<Pit> {
        match self.stage {
            Stage::Proving { slices_spent } => {
                let retraced = match slices_spent < PROOF_SLICES {
                    true => Ok(()),
                    false => self.root.retrace(engine.solver(SLICE), 1),
                };
                let choices = retraced.and_then(|()| self.proven_choices(engine.solver(SLICE)));
                self.stage = self.after_proving(slices_spent + 1);
                rng.choice(choices.ok()?)
            }
            Stage::Estimating(effort) => {
                self.root.estimate(engine, effort);
                self.stage = Stage::Deciding;
                None
            }
            Stage::Deciding => {
                // If this runs out, the move that is already proven stays the favourite.
                let _ = self.root.prove_first_guess(engine.solver(LAST_TEST_NODES));
                favourite_pits(&self.root).first().copied()
            }
        }
    }

    fn proven_choices(&mut self, solver: &mut Solver) -> Result<Vec<Pit>, OutOfNodes> {
        // The result comes first, because it matters most and costs least.
        self.root.prove(solver, Goal::Result)?;
        self.root.prove(solver, Goal::Best)?;
        // With the best margin in hand, the rest is worth only what is left of the slice.
        Ok(match self.root.prove(solver, Goal::AllBest) {
            Ok(()) => best_pits(&self.root, solver),
            Err(OutOfNodes) => favourite_pits(&self.root),
        })
    }

    fn after_proving(&self, slices_spent: u32) -> Stage {
        let owes_proof = slices_spent < self.owed.0 && !self.root.has_reached(Goal::Result);
        let is_near = self.root.position().seeds_in_play() <= MARGINS_UP_TO_SEEDS;
        if owes_proof || is_near && slices_spent < PROOF_SLICES {
            return Stage::Proving { slices_spent };
        }
        Stage::Estimating(if slices_spent == 1 { LONG_LOOK } else { SHORT_LOOK })
    }
}

fn favourite_pits(root: &Root) -> Vec<Pit> {
    root.favourites().iter().map(|it| it.pit).collect()
}

/// The moves to choose from, once [`Goal::AllBest`] is reached. In a lost position they are the
/// best moves that leave the opponent the smallest part of their replies that still win.
pub fn best_pits(root: &Root, solver: &mut Solver) -> Vec<Pit> {
    let best = root.favourites();
    let draw = root.share_for(0);
    if best.len() < 2 || root.assured() >= draw {
        return favourite_pits(root);
    }
    let ease = |it: &Candidate| ease_of_winning(solver, &it.step, it.low, draw);
    let Ok(eases) = best.iter().map(ease).collect::<Result<Vec<_>, _>>() else {
        return favourite_pits(root);
    };
    let hardest = best.iter().zip(&eases).filter(|(_, ease)| Some(*ease) == eases.iter().min());
    hardest.map(|(it, _)| it.pit).collect()
}

/// Sixtieths of the opponent's replies that keep their win, after `step` and whichever free
/// turns keep the mover's `share`. The mover needs `draw` seeds not to lose.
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
