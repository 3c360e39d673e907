//! How the levels that search play Oware.

use fastrand::Rng;

use super::{
    Limit, OwareEngine,
    score::{SEED, UNBOUNDED},
};
use crate::{
    engine::{
        levels::{Level, rng_for},
        search::root::Goal,
    },
    rules::{Game, Move, Pit},
};

/// With the proof below, this keeps Master's move within a second in a browser.
const MASTER_NODES: u64 = 1_500_000;
/// The budget for finding a win that is certain, which Master prefers to a larger likely one.
const WIN_PROOF_NODES: u64 = 100_000;
/// Master looks for a certain win once it expects to win by this many seeds.
const CLEAR_LEAD: i32 = 2 * SEED;
/// In this many first moves of a game, Master chooses among the moves that are nearly the best, so
/// that a player cannot win again and again with one remembered line.
const OPENING_MOVES: usize = 6;
const NEARLY_EQUAL: i32 = SEED;
/// That choice needs a smaller search, which leaves time to build the tables before the first move.
const OPENING_NODES: u64 = 400_000;

impl OwareEngine {
    /// Returns the move that `level` plays, or `None` if the game is over.
    pub fn choose(&mut self, game: &Game, level: Level, random_seed: u64) -> Option<Pit> {
        let rng = &mut rng_for(game, random_seed);
        match level {
            Level::Gentle | Level::Beginner | Level::Apprentice | Level::Classic => {
                level.instant_move(game, random_seed)
            }
            Level::Strong => self.noisy_best_move(game, 0, 7 * SEED, rng),
            Level::Expert => self.noisy_best_move(game, 40, 3 * SEED, rng),
            Level::Master => self.master(game, rng),
        }
    }

    /// Returns the best move that a search finds within `limit`, or `None` if the game is over.
    /// It builds on earlier searches, so it may not give the same move twice.
    pub fn choose_within(&mut self, game: &Game, limit: Limit) -> Option<Pit> {
        self.table.use_all();
        obvious_move(game).or_else(|| Some(self.rank_within(game, limit, 0).first()?.pit))
    }

    /// Returns the best move after a search of `nodes` nodes, with up to `noise` added at random to
    /// each move's score.
    fn noisy_best_move(
        &mut self,
        game: &Game,
        nodes: u64,
        noise: i32,
        rng: &mut Rng,
    ) -> Option<Pit> {
        obvious_move(game).or_else(|| {
            let ranked = self.rank(game, nodes, UNBOUNDED);
            Some(ranked.iter().max_by_key(|it| it.score + rng.i32(0..=noise))?.pit)
        })
    }

    fn master(&mut self, game: &Game, rng: &mut Rng) -> Option<Pit> {
        if let Some(pit) = obvious_move(game) {
            return Some(pit);
        }
        if !game.is_set_up() && game.pits().len() < OPENING_MOVES {
            let mut ranked = self.rank(game, OPENING_NODES, NEARLY_EQUAL);
            let best = *ranked.first()?;
            ranked.retain(|it| best.score - it.score < NEARLY_EQUAL);
            return rng.choice(ranked).map(|it| it.pit);
        }
        let best = *self.rank(game, MASTER_NODES, 0).first()?;
        let position = game.position();
        let is_ahead = position.lead(position.mover()) * SEED + best.score >= CLEAR_LEAD;
        is_ahead.then(|| self.certain_win(game)).flatten().or(Some(best.pit))
    }

    fn certain_win(&mut self, game: &Game) -> Option<Pit> {
        let mut root = self.estimated_root(game, WIN_PROOF_NODES / 10);
        self.prove(game, &mut root, Goal::Result, WIN_PROOF_NODES);
        root.proven_best().filter(|_| root.margin(root.best_lower_bound()) > 0)
    }
}

/// A move that needs no search: the only legal one, or one that wins at once.
pub(crate) fn obvious_move(game: &Game) -> Option<Pit> {
    let is_forced = game.legal_moves().count() == 1;
    let obvious = game.legal_moves().filter(|it| is_forced || wins_at_once(it));
    obvious.max_by_key(|it| it.after.lead(it.side)).map(|it| it.pit)
}

pub(crate) fn wins_at_once(played: &Move) -> bool {
    played.after.is_over() && played.after.lead(played.side) > 0
}
