//! How Strong and Expert play avalanche. A whole turn, searched to its end, would win most games
//! at once, so they follow only a few relays ahead, as a person does.

use fastrand::Rng;

use super::pits::{Pits, Step};
use crate::rules::{Game, Pit, Variant};

/// What a turn that is still going when the plan ends is taken to store besides.
const FREE_TURN_SEEDS: i32 = 3;

#[derive(Clone, Copy)]
pub struct Planner {
    /// How many of its own moves it sees, this one included.
    own_moves: u32,
    /// How many moves of the opponent's next turn it sees.
    replies: u32,
}

impl Planner {
    pub const STRONG: Self = Self { own_moves: 2, replies: 2 };
    pub const EXPERT: Self = Self { own_moves: 5, replies: 4 };

    /// Ties go by chance.
    pub fn choose(self, game: &Game, rng: &mut Rng) -> Option<Pit> {
        let steps = Pits::of(&game.position()).steps(Variant::Avalanche);
        steps.max_by_key(|(_, step)| (self.lead_after(step), rng.u32(..))).map(|(pit, _)| pit)
    }

    /// What the mover stores with `step` and the moves that it sees, less what the opponent does.
    fn lead_after(self, step: &Step) -> i32 {
        let rest = if step.again {
            Self { own_moves: self.own_moves - 1, ..self }
                .lead(step.pits)
                .unwrap_or(FREE_TURN_SEEDS)
        } else {
            -Self { own_moves: self.replies, replies: 0 }.lead(step.pits).unwrap_or(0)
        };
        step.gain + rest
    }

    /// `None` where the plan or the game ends.
    fn lead(self, pits: Pits) -> Option<i32> {
        if self.own_moves == 0 {
            return None;
        }
        pits.steps(Variant::Avalanche).map(|(_, step)| self.lead_after(&step)).max()
    }
}
