//! The computer's levels.

mod avalanche;
pub mod classic;
pub(crate) mod learners;
pub mod master;
pub mod stand_ins;

use fastrand::Rng;

use self::{
    avalanche::AvalanchePlayer,
    classic::classic,
    learners::{apprentice, beginner, gentle},
    master::{ProofOwed, Thinking, beyond_proof},
};
use super::{
    Engine,
    data::{atlas, book},
    search::{estimator::Effort, network::SEED},
};
use crate::rules::{Game, Pit, Variant, keywords};

keywords! {
    /// How well the computer plays. Later releases may add levels.
    #[non_exhaustive]
    Level, "level" {
        /// Never counts, and sees only where a lone seed will land.
        Gentle = "gentle",
        /// Likes big handfuls, and never thinks about the reply.
        Beginner = "beginner",
        /// Looks for free turns and captures, but overlooks many.
        Apprentice = "apprentice",
        /// Looks at its move and one reply.
        #[default]
        Classic = "classic",
        /// Judges a position well, but often misjudges by a few seeds.
        Strong = "strong",
        /// Looks a little further, and misjudges less.
        Expert = "expert",
        /// Plays proven moves wherever it can find them within about a second.
        Master = "master",
    }
}

impl Level {
    /// Whether it plays in the page, with no worker.
    #[doc(hidden)]
    pub fn is_instant(self) -> bool {
        self <= Self::Classic
    }

    /// The move of a level that needs no search, and so no worker.
    #[doc(hidden)]
    pub fn instant_move(self, game: &Game, seed: u64) -> Option<Pit> {
        let player = match self {
            Self::Gentle => gentle,
            Self::Beginner => beginner,
            Self::Apprentice => apprentice,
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
pub struct MoveChooser {
    level: Level,
    game: Game,
    seed: u64,
    /// Whether the moves that led to the game's start are unknown, and may have been Master's.
    has_unknown_past: bool,
    thinking: Option<Thinking>,
}

impl MoveChooser {
    /// `None` if the game is over.
    pub fn new(level: Level, game: &Game, seed: u64) -> Option<Self> {
        let choice =
            Self { level, game: game.clone(), seed, has_unknown_past: false, thinking: None };
        (!game.position().is_over()).then_some(choice)
    }

    pub(crate) fn with_unknown_past(self) -> Self {
        Self { has_unknown_past: self.game.is_set_up(), ..self }
    }

    /// Does one slice of work, and gives the move once it is chosen.
    pub(crate) fn step(&mut self, engine: &mut Engine) -> Option<Pit> {
        let Self { level, game, seed, has_unknown_past, thinking } = self;
        engine.set_variant(game.variant());
        let rng = &mut chance(game, *seed);
        let position = game.position();
        match (*level, game.variant()) {
            (Level::Gentle | Level::Beginner | Level::Apprentice | Level::Classic, _) => {
                level.instant_move(game, *seed)
            }
            (Level::Strong, Variant::Avalanche) => {
                AvalanchePlayer::STRONG.choose(&position, engine, rng)
            }
            (Level::Expert, Variant::Avalanche) => {
                AvalanchePlayer::EXPERT.choose(&position, engine, rng)
            }
            // Without captures the moves differ less, so the same blur would hide more.
            (Level::Strong, Variant::NoCapture) => blurred(game, engine, 0, SEED * 5 / 2, rng),
            (Level::Strong, _) => blurred(game, engine, 0, 4 * SEED, rng),
            (Level::Expert, _) => blurred(game, engine, 12, SEED * 3 / 2, rng),
            (Level::Master, _) => {
                let mut legal = position.legal_moves();
                if let (only, None) = (legal.next(), legal.next()) {
                    return only;
                }
                if let Some(pits) = known_best(game) {
                    return rng.choice(pits);
                }
                let owed = if *has_unknown_past {
                    ProofOwed::by_position(game)
                } else {
                    ProofOwed::in_game(game)
                };
                beyond_proof(game, owed, engine).or_else(|| {
                    thinking
                        .get_or_insert_with(|| Thinking::new(game, owed, engine))
                        .step(engine, rng)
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

/// The book comes before the atlas, because only its moves are known to lead to quick proofs.
fn known_best(game: &Game) -> Option<Vec<Pit>> {
    let position = game.position();
    let variant = game.variant();
    let booked = book::find(&position, variant).map(|entry| entry.pits);
    booked.or_else(|| Some(atlas::find(&position, variant)?.best_pits().collect()))
}

/// The best move after a search of `nodes`, with each share misjudged by up to `blur`.
fn blurred(game: &Game, engine: &mut Engine, nodes: u64, blur: i32, rng: &mut Rng) -> Option<Pit> {
    let ranked = engine.glance(&game.position(), Effort::all_moves(nodes));
    ranked.into_iter().max_by_key(|&(_, share)| share + rng.i32(0..=blur)).map(|(pit, _)| pit)
}
