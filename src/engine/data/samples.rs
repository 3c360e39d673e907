//! Reproducible random positions from plausible games, for benchmarks, tests and training.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::{
    engine::levels::{classic::classic, learners::beginner},
    rules::{Game, Position, Rules},
};

/// Stages of a standard game, by the seeds still in play.
pub const STAGES: [(&str, RangeInclusive<u8>); 4] =
    [("late", 13..=24), ("middle", 25..=32), ("early", 33..=40), ("opening", 41..=46)];

/// Plays a complete game in which two moves in three are Classic's, and the rest are Beginner's.
pub fn plausible_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules);
    loop {
        let player = if rng.u8(..3) == 0 { beginner } else { classic };
        let Some(pit) = player(&game.position(), rules.variant(), rng) else { return game };
        game.play(pit).expect("players choose legal moves");
    }
}

/// Returns an endless sequence of positions, each from a different game. Each has more than one
/// legal move, and a number of seeds in play within `seeds`.
pub fn positions(
    rules: Rules,
    seeds: RangeInclusive<u8>,
    rng: &mut Rng,
) -> impl Iterator<Item = Position> {
    let from_one_game = move || {
        let game = plausible_game(rules, rng);
        let fits =
            |it: &Position| seeds.contains(&it.seeds_in_play()) && it.legal_moves().count() > 1;
        rng.choice(game.history().map(|played| played.before).filter(fits).collect::<Vec<_>>())
    };
    std::iter::repeat_with(from_one_game).flatten()
}
