//! How Strong and Expert play avalanche.
//!
//! Searching a turn to its end would win most games at once. So these levels play as a person does:
//! they look a few moves ahead while the board is full, and search complete turns only when few
//! seeds are left.

use fastrand::Rng;

use crate::{
    engine::{
        Engine,
        pits::{Pits, Step},
        search::estimator::Effort,
    },
    rules::{Pit, Position, Variant},
};

/// On a full board, the look-ahead covers this many moves of the opponent's turn.
const REPLIES_SEEN: u32 = 2;
/// The seeds that a free turn is assumed to store when it is beyond the look-ahead.
const FREE_TURN_SEEDS: i32 = 3;

/// The settings of one level in avalanche.
pub(crate) struct AvalanchePlayer {
    /// The level searches complete turns once at most this many seeds are in play.
    searches_from_seeds: u8,
    effort: Effort,
}

impl AvalanchePlayer {
    pub(crate) const STRONG: Self =
        Self { searches_from_seeds: 24, effort: Effort::all_moves(300) };
    pub(crate) const EXPERT: Self =
        Self { searches_from_seeds: 35, effort: Effort::all_moves(2_000) };

    /// Returns the move with the best score, breaking ties at random.
    pub(crate) fn choose(
        &self,
        position: &Position,
        engine: &mut Engine,
        rng: &mut Rng,
    ) -> Option<Pit> {
        let scored = if position.seeds_in_play() <= self.searches_from_seeds {
            engine.estimate_without_endgames(position, self.effort)
        } else {
            let steps = Pits::of(position).steps(Variant::Avalanche);
            steps.map(|(pit, step)| (pit, lead_after(&step))).collect()
        };
        scored.into_iter().max_by_key(|&(_, score)| (score, rng.u32(..))).map(|(pit, _)| pit)
    }
}

fn lead_after(step: &Step) -> i32 {
    step.gain + if step.again { FREE_TURN_SEEDS } else { -most_stored(step.pits, REPLIES_SEEN) }
}

/// Returns the most seeds that the mover can store in the first `moves` moves of its turn.
fn most_stored(pits: Pits, moves: u32) -> i32 {
    if moves == 0 {
        return FREE_TURN_SEEDS;
    }
    let rest = |step: &Step| if step.again { most_stored(step.pits, moves - 1) } else { 0 };
    pits.steps(Variant::Avalanche).map(|(_, step)| step.gain + rest(&step)).max().unwrap_or(0)
}
