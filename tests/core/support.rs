//! Helpers that many tests share: sample games, proptest strategies and in-memory storage.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use mancala::{
    coach::search::TryJudge,
    engine::{Engine, levels::Level, tables::size::Size},
    game::{id::GameId, kind::Kind, session::Session},
    record::{
        self,
        archive::{Archive, CannotWrite, KeyValueStore},
        backup::{Backup, BackupWriter},
        batches::Batched,
        deletion::Eraser,
        ongoing::save,
        progress::Milestone,
        restore::{Restored, Restorer},
        tally,
        tally::WinsRestarter,
    },
    rules::{Game, Pit, Position, Rules, Seeds, Side, Variant},
    study::exercise::{Exercise, ExerciseAction},
    worker::protocol::JudgeMove,
};
use proptest::{prelude::*, test_runner::RngSeed};

pub use crate::builders::*;

/// The rows of a tab-separated file, without its header.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

pub fn position(literal: &str) -> Position {
    literal.parse().unwrap()
}

/// A standard game after these moves, written as pit numbers.
pub fn game(moves: &str) -> Game {
    Game::new(Rules::STANDARD).with_moves(moves).unwrap()
}

pub fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}

/// A proptest configuration with a fixed random seed, so that every run tries the same cases.
pub fn proptest_config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The variants that Kalah's solver plays.
pub const KALAH_VARIANTS: [Variant; 4] =
    [Variant::Standard, Variant::EmptyCapture, Variant::NoCapture, Variant::Avalanche];

/// A game of Oware from this position, after these moves.
pub fn oware_from(literal: &str, moves: &str) -> Game {
    let start = Position::parse_by(literal, Variant::Oware).unwrap();
    Game::set_up(start, Variant::Oware).with_moves(moves).unwrap()
}

/// A game of Oware from the usual start, after these moves.
pub fn oware(moves: &str) -> Game {
    game_with_rules(4, Variant::Oware, moves)
}

pub fn any_variant() -> impl Strategy<Value = Variant> {
    prop::sample::select(Variant::ALL)
}

/// A game of random moves under random house rules, played to its end.
pub fn any_finished_game() -> impl Strategy<Value = Game> {
    (1..=6u8, any_variant(), prop::sample::select(Side::ALL), any::<u64>()).prop_map(
        |(seeds, variant, first, random_seed)| {
            played_out(
                Game::new(Rules::of(Seeds::new(seeds).unwrap(), variant, first)),
                random_seed,
            )
        },
    )
}

/// A position with 2 to `max_seeds` seeds, each in a random hole.
pub fn any_position(max_seeds: usize) -> impl Strategy<Value = Position> {
    (prop::collection::vec(0..14usize, 2..=max_seeds), prop::sample::select(Side::ALL)).prop_map(
        |(drops, side)| {
            let mut holes = [0; 14];
            for hole in drops {
                holes[hole] += 1;
            }
            Position::new(holes, side).unwrap()
        },
    )
}

/// The moves of a standard game that South wins 25–23.
pub const WON: &str = "251315446421616461536253314154622115233462453546";
/// The moves of a standard game that South loses 22–26.
pub const LOST: &str = "25614562136323125613211636232516244165633645244536";

/// An engine whose tables are small enough to build almost instantly.
pub fn small_engine(variant: Variant) -> Engine {
    Engine::new(variant, Size { endgame_seeds: 10, table_megabytes: 16 })
}

/// A standard game against Classic. If the moves finish it, `id` is also its end time.
pub fn session(id: u64, moves: &str) -> Session {
    new_session(GameId(id), game(moves), Kind::computer(Level::Classic)).dated(id)
}

/// In-memory browser storage. Clones share their contents, as the tabs of one browser do.
#[derive(Clone, Default)]
pub struct Storage {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    /// While this is set, every write fails.
    pub is_full: Rc<Cell<bool>>,
    /// The number of keys that fit, if there is a limit.
    pub max_keys: Rc<Cell<Option<usize>>>,
}

impl Storage {
    /// Storage that contains a sample, given as a JSON object of keys and values.
    pub fn of(sample: &str) -> Self {
        let storage = Self::default();
        storage.items.replace(serde_json::from_str(sample).unwrap());
        storage
    }

    /// Opens the record in this storage, as a new browser tab does.
    pub fn tab(&self) -> Archive {
        record::open(Box::new(self.clone()))
    }
}

impl KeyValueStore for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotWrite> {
        let key_count = self.items.borrow().len();
        let is_new = self.get(key).is_none();
        if self.is_full.get()
            || is_new && self.max_keys.get().is_some_and(|limit| key_count >= limit)
        {
            return Err(CannotWrite);
        }
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

/// A new record in which these games have been saved.
pub fn record_of(games: &[Session]) -> Archive {
    let mut archive = Storage::default().tab();
    for game in games.iter() {
        save(&mut archive, game);
    }
    archive
}

/// A game won against Classic for each id.
pub fn wins(ids: impl IntoIterator<Item = u64>) -> Vec<Session> {
    ids.into_iter().map(|id| session(id, WON)).collect()
}

pub fn wins_and_best(archive: &mut Archive) -> (u32, u32) {
    let tally = tally::read(archive);
    (tally.wins, tally.best)
}

/// Finishes the game with random moves.
pub fn played_out(mut game: Game, random_seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(random_seed);
    while let Some(pit) = rng.choice(game.position().legal_moves().collect::<Vec<_>>()) {
        game.play(pit).unwrap();
        assert!(game.pits().len() < 1000, "the game never ends");
    }
    game
}

pub fn backup_of(archive: &mut Archive) -> String {
    BackupWriter::new(archive).run(archive)
}

pub fn restart_wins(archive: &mut Archive) {
    WinsRestarter::new(archive).run(archive);
}

pub fn erase_record(archive: &mut Archive) {
    Eraser::new(archive).run(archive);
}

/// Loads a backup file into the record, and returns the report.
pub fn restore(archive: &mut Archive, file: &str) -> Restored {
    Restorer::new(Backup::read(file).unwrap(), archive, 0).run(archive).unwrap()
}

/// Judges the move that was tried in an exercise, as the worker would, and applies the verdict.
pub fn judge(exercise: &mut Exercise, engine: &mut Engine) -> Option<Milestone> {
    let JudgeMove { game, tried, instead_of } = exercise.engine_request().unwrap();
    let judged_try =
        TryJudge::new(game.position(), tried, instead_of, engine).unwrap().finish(engine);
    exercise.reduce(ExerciseAction::Judged(Box::new(judged_try)))
}

/// A game with these rules after these moves. South moves first.
pub fn game_with_rules(seeds: u8, variant: Variant, moves: &str) -> Game {
    Game::new(Rules::of(Seeds::new(seeds).unwrap(), variant, Side::South))
        .with_moves(moves)
        .unwrap()
}
