//! The five opponents.

use fastrand::Rng;

use super::{
    Engine, book,
    classic::{beginner, classic},
    estimator::Effort,
    master::{Thinking, beyond_proof},
    network::SEED,
};
use crate::rules::{Game, Pit, keywords};

keywords! {
    /// How well the computer plays.
    Level, "level" {
        Beginner = "beginner",
        #[default]
        Classic = "classic",
        Strong = "strong",
        Expert = "expert",
        Master = "master",
    }
}

impl Level {
    pub const fn name(self) -> &'static str {
        ["Beginner", "Classic", "Strong", "Expert", "Master"][self as usize]
    }

    /// The move of a level that needs no search, and so no worker.
    pub fn instant_move(self, game: &Game, seed: u64) -> Option<Pit> {
        let player = match self {
            Self::Beginner => beginner,
            Self::Classic => classic,
            Self::Strong | Self::Expert | Self::Master => return None,
        };
        player(&game.position(), game.variant(), &mut chance(game, seed))
    }
}

/// The same seed and position always give the same choices, so a move survives a reload, and
/// two tabs agree on it.
fn chance(game: &Game, seed: u64) -> Rng {
    let mix = |seed: u64, &seeds: &u8| Rng::with_seed(seed ^ u64::from(seeds)).u64(..);
    Rng::with_seed(game.position().holes().iter().fold(seed, mix))
}

/// The choice of one move, made a slice at a time.
pub struct Choice {
    level: Level,
    game: Game,
    seed: u64,
    thinking: Option<Thinking>,
}

impl Choice {
    /// `None` if the game is over.
    pub fn new(level: Level, game: &Game, seed: u64) -> Option<Self> {
        let choice = Self { level, game: game.clone(), seed, thinking: None };
        (!game.position().is_over()).then_some(choice)
    }

    /// Does one slice of work, and gives the move once it is chosen.
    pub fn step(&mut self, engine: &mut Engine) -> Option<Pit> {
        let Self { level, game, seed, thinking } = self;
        engine.set_variant(game.variant());
        let rng = &mut chance(game, *seed);
        match level {
            Level::Beginner | Level::Classic => level.instant_move(game, *seed),
            Level::Strong => blurred(game, engine, 0, 4 * SEED, rng),
            Level::Expert => blurred(game, engine, 12, SEED * 3 / 2, rng),
            Level::Master => {
                let mut legal = game.position().legal_moves();
                if let (only, None) = (legal.next(), legal.next()) {
                    return only;
                }
                if let Some(entry) = book::find(&game.position(), game.variant()) {
                    return rng.choice(&entry.pits).copied();
                }
                beyond_proof(game, engine).or_else(|| {
                    thinking.get_or_insert_with(|| Thinking::new(game, engine)).step(engine, rng)
                })
            }
        }
    }

    pub fn finish(mut self, engine: &mut Engine) -> Pit {
        loop {
            if let Some(pit) = self.step(engine) {
                return pit;
            }
        }
    }
}

/// The best move after a search of `nodes`, with each share misjudged by up to `blur`.
fn blurred(game: &Game, engine: &mut Engine, nodes: u64, blur: i32, rng: &mut Rng) -> Option<Pit> {
    let ranked = engine.glance(&game.position(), Effort::all_moves(nodes));
    ranked.into_iter().max_by_key(|&(_, share)| share + rng.i32(0..=blur)).map(|(pit, _)| pit)
}
