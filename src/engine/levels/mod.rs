//! The computer's levels, and the choice of a move at each level.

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
    master::{MasterSearch, ProofAllowance, move_by_estimate},
};
use super::{
    Engine,
    data::{atlas, book, file::DataFile, store::EngineData},
    search::{estimator::Effort, network::ONE_SEED},
};
use crate::rules::{Game, Pit, Position, Side, Variant, keywords};

/// The opening lasts until the stores hold this many seeds between them, about two turns each.
const OPENING_SEEDS: u8 = 7;
/// In the opening, a move whose share is within this of the best counts as nearly equal.
const NEARLY_EQUAL: i32 = 2 * ONE_SEED;

keywords! {
    /// The strength of the computer opponent. Later releases may add levels.
    #[non_exhaustive]
    Level, "level" {
        /// Never counts seeds, and sees only where a single seed will land.
        Gentle = "gentle",
        /// Prefers pits with many seeds, and never considers the reply.
        Beginner = "beginner",
        /// Looks for free turns and captures, but overlooks many.
        Apprentice = "apprentice",
        /// Looks ahead at its own move and one reply.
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
    /// Whether the level needs no search, and so can play in the page without the worker.
    #[doc(hidden)]
    pub fn is_instant(self) -> bool {
        self <= Self::Classic
    }

    /// The data files that this level uses in a game.
    pub(crate) fn files_for(self, game: &Game) -> Vec<DataFile> {
        match self {
            Self::Gentle | Self::Beginner | Self::Apprentice | Self::Classic => Vec::new(),
            Self::Strong | Self::Expert => DataFile::weights(game.variant()).to_vec(),
            Self::Master => DataFile::for_game(game),
        }
    }

    /// Whether `data` is enough to choose the same move as with every file. A move that is in a
    /// book needs nothing else.
    pub(crate) fn can_move_with(self, data: &EngineData, game: &Game) -> bool {
        let is_booked = || book::find(data, &game.position(), game.variant()).is_some();
        let has_all = |files: &[DataFile]| files.iter().all(|&file| data.has(file));
        let books = DataFile::books(game.variant(), game.position().total_seeds());
        has_all(&self.files_for(game)) || self == Self::Master && has_all(books) && is_booked()
    }

    /// Returns the level's move, or `None` if the level needs a search or the game is over.
    #[doc(hidden)]
    pub fn instant_move(self, game: &Game, random_seed: u64) -> Option<Pit> {
        let player = match self {
            Self::Gentle => gentle,
            Self::Beginner => beginner,
            Self::Apprentice => apprentice,
            Self::Classic => classic,
            Self::Strong | Self::Expert | Self::Master => return None,
        };
        player(&game.position(), game.variant(), &mut rng_for(game, random_seed))
    }
}

/// Returns a generator that depends only on the random seed and the position, so that the computer
/// plays the same move after a reload and in every tab.
pub(super) fn rng_for(game: &Game, random_seed: u64) -> Rng {
    let mix =
        |random_seed: u64, &seeds: &u8| Rng::with_seed(random_seed ^ u64::from(seeds)).u64(..);
    Rng::with_seed(game.position().holes().iter().fold(random_seed, mix))
}

/// A search for one level's move, which advances one slice at a time.
pub struct MoveChooser {
    level: Level,
    game: Game,
    random_seed: u64,
    /// Whether the game began from a set-up position, which Master's own moves may have led to.
    has_unknown_past: bool,
    search: Option<MasterSearch>,
}

impl MoveChooser {
    /// Returns `None` if the game is over.
    pub fn new(level: Level, game: &Game, random_seed: u64) -> Option<Self> {
        let choice =
            Self { level, game: game.clone(), random_seed, has_unknown_past: false, search: None };
        (!game.position().is_over()).then_some(choice)
    }

    pub(crate) fn with_unknown_past(self) -> Self {
        Self { has_unknown_past: self.game.is_set_up(), ..self }
    }

    /// Does one slice of work, and returns the move once it is chosen.
    pub(crate) fn step(&mut self, engine: &mut Engine) -> Option<Pit> {
        let Self { level, game, random_seed, has_unknown_past, search } = self;
        engine.set_variant(game.variant());
        let rng = &mut rng_for(game, *random_seed);
        let position = game.position();
        match (*level, game.variant()) {
            (_, Variant::Oware) => super::not_for_oware(),
            (Level::Gentle | Level::Beginner | Level::Apprentice | Level::Classic, _) => {
                level.instant_move(game, *random_seed)
            }
            (Level::Strong, Variant::Avalanche) => {
                AvalanchePlayer::STRONG.choose(&position, engine, rng)
            }
            (Level::Expert, Variant::Avalanche) => {
                AvalanchePlayer::EXPERT.choose(&position, engine, rng)
            }
            (Level::Strong, _) if is_opening(&position) => varied_move(game, engine, 0, rng),
            (Level::Expert, _) if is_opening(&position) => varied_move(game, engine, 3_000, rng),
            // Without captures the moves differ less in value, so Strong gets less noise.
            (Level::Strong, Variant::NoCapture) => {
                noisy_best_move(game, engine, 0, ONE_SEED * 5 / 2, rng)
            }
            (Level::Strong, Variant::Standard | Variant::EmptyCapture) => {
                noisy_best_move(game, engine, 0, 4 * ONE_SEED, rng)
            }
            (Level::Expert, Variant::Standard | Variant::EmptyCapture | Variant::NoCapture) => {
                noisy_best_move(game, engine, 12, ONE_SEED * 3 / 2, rng)
            }
            (Level::Master, _) => {
                let mut legal = position.legal_moves();
                if let (only, None) = (legal.next(), legal.next()) {
                    return only;
                }
                if let Some(pits) = opening_moves(engine.data(), game) {
                    return rng.choice(pits);
                }
                let allowance = if *has_unknown_past {
                    ProofAllowance::from_position(game)
                } else {
                    ProofAllowance::in_game(engine.data(), game)
                };
                move_by_estimate(game, allowance, engine).or_else(|| {
                    search
                        .get_or_insert_with(|| MasterSearch::new(game, allowance, engine))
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

/// Looks up the best moves in the opening data. The book comes before the atlas, because only the
/// book's moves are known to lead to quick proofs.
fn opening_moves(data: &EngineData, game: &Game) -> Option<Vec<Pit>> {
    let position = game.position();
    let variant = game.variant();
    let booked = book::find(data, &position, variant).map(|entry| entry.pits);
    booked.or_else(|| Some(atlas::find(data, &position, variant)?.best_pits().collect()))
}

fn is_opening(position: &Position) -> bool {
    position.store(Side::South) + position.store(Side::North) < OPENING_SEEDS
}

/// Returns any of the moves that a search of `nodes` nodes finds nearly equal to the best, so that a
/// player cannot win again and again with one remembered line.
fn varied_move(game: &Game, engine: &mut Engine, nodes: u64, rng: &mut Rng) -> Option<Pit> {
    let mut ranked = engine.estimate_without_endgames(&game.position(), Effort::all_moves(nodes));
    let best = ranked.iter().map(|&(_, share)| share).max()?;
    ranked.retain(|&(_, share)| best - share <= NEARLY_EQUAL);
    rng.choice(ranked).map(|(pit, _)| pit)
}

/// Returns the best move after a search of `nodes` nodes, with up to `noise` added at random to
/// each move's estimated share.
fn noisy_best_move(
    game: &Game,
    engine: &mut Engine,
    nodes: u64,
    noise: i32,
    rng: &mut Rng,
) -> Option<Pit> {
    let ranked = engine.estimate_without_endgames(&game.position(), Effort::all_moves(nodes));
    ranked.into_iter().max_by_key(|&(_, share)| share + rng.i32(0..=noise)).map(|(pit, _)| pit)
}
