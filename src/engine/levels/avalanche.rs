//! How Strong and Expert play avalanche. A whole turn, searched to its end, would win most games
//! at once. So they play as a person does: a relay at a time while the board is full, and
//! counting whole turns only once it has thinned out.

use fastrand::Rng;

use crate::{
    engine::{
        Engine,
        pits::{Pits, Step},
        search::estimator::Effort,
    },
    rules::{Pit, Position, Variant},
};

/// How many moves of the opponent's turn are foreseen on a full board.
const REPLIES_SEEN: u32 = 2;
/// What a free turn is taken to store, where its moves are not foreseen.
const FREE_TURN_SEEDS: i32 = 3;

pub(crate) struct AvalanchePlayer {
    counts_from_seeds: u8,
    counting: Effort,
}

impl AvalanchePlayer {
    pub(crate) const STRONG: Self =
        Self { counts_from_seeds: 24, counting: Effort::all_moves(300) };
    pub(crate) const EXPERT: Self =
        Self { counts_from_seeds: 35, counting: Effort::all_moves(2_000) };

    /// Ties go by chance.
    pub(crate) fn choose(
        &self,
        position: &Position,
        engine: &mut Engine,
        rng: &mut Rng,
    ) -> Option<Pit> {
        let scored = if position.seeds_in_play() <= self.counts_from_seeds {
            engine.glance(position, self.counting)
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

/// By the mover, in the first `moves` of its turn.
fn most_stored(pits: Pits, moves: u32) -> i32 {
    if moves == 0 {
        return FREE_TURN_SEEDS;
    }
    let rest = |step: &Step| if step.again { most_stored(step.pits, moves - 1) } else { 0 };
    pits.steps(Variant::Avalanche).map(|(_, step)| step.gain + rest(&step)).max().unwrap_or(0)
}
