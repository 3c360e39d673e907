//! Oware's engine. It shares the packed board, the form of the network and the [`Root`] with
//! Kalah's. Its searches are its own, because in Oware a position can come again.

pub mod endgames;
pub mod levels;
pub mod moves;
mod prover;
mod score;
mod search;
mod table;
pub mod training;

use endgames::Endgames;
use levels::obvious_move;
use prover::{Claims, Prover};
use score::{SEED, UNBOUNDED};
pub use search::Limit;
use search::{ScoredMove, Search};
use table::Table;

use super::{
    pits::Pits,
    search::{
        network::{ONE_SEED, ValueNetwork},
        root::{Goal, Root},
    },
};
use crate::rules::{Game, Move, Pit};

/// The most seeds in play that the endgame table covers. Each one more doubles its time to build.
pub const ENDGAME_SEEDS: u8 = 10;
const TABLE_MEGABYTES: usize = 16;

/// The network and the tables that Oware's searches use.
pub struct OwareEngine {
    network: Box<ValueNetwork>,
    endgames: Endgames,
    table: Table,
    claims: Claims,
    nodes: u64,
}

impl OwareEngine {
    /// Creates an engine, which includes building its endgame table.
    pub fn new() -> Self {
        let weights: &[u8; size_of::<ValueNetwork>()] = include_bytes!("oware.weights");
        Self {
            network: ValueNetwork::from_bytes(weights),
            endgames: Endgames::build(ENDGAME_SEEDS),
            table: Table::with_megabytes(TABLE_MEGABYTES),
            claims: Claims::default(),
            nodes: 0,
        }
    }

    pub fn network(&self) -> &ValueNetwork {
        &self.network
    }

    /// The positions that all of the engine's searches have reached.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Creates a root with an estimate of every move, from a search of about `nodes` nodes. The
    /// same game and nodes always give the same estimates.
    pub fn estimated_root(&mut self, game: &Game, nodes: u64) -> Root {
        let mut root = Root::of_steps(game.position(), moves::steps(Pits::of(&game.position())));
        for last in game.legal_moves().filter(|it| it.after.is_over()) {
            root.learn_margin(last.pit, last.after.lead(last.side));
        }
        self.estimate_root(game, &mut root, nodes);
        root
    }

    /// Replaces the estimates of the game's root with those of a new search.
    pub fn estimate_root(&mut self, game: &Game, root: &mut Root, nodes: u64) {
        let seeds = i32::from(game.position().seeds_in_play());
        let share = |it: &ScoredMove| (seeds * SEED + it.score) * ONE_SEED / (2 * SEED);
        let ranked = self.rank(game, nodes, UNBOUNDED);
        root.set_guesses(ranked.iter().map(|it| (it.pit, share(it))).collect());
    }

    /// Works on the game's root until `goal` is proven or about `nodes` nodes are spent. Returns
    /// whether it is proven.
    pub fn prove(&mut self, game: &Game, root: &mut Root, goal: Goal, nodes: u64) -> bool {
        let mut prover = Prover::new(&self.network, &self.endgames, &mut self.claims, game, nodes);
        prover.prove(root, goal);
        self.nodes += prover.nodes;
        root.has_reached(goal)
    }

    /// Returns `first` and the likely best play after it, for at most `length` moves in all. Each
    /// move gets a search of `nodes` nodes.
    pub fn likely_line(&mut self, game: &Game, first: Pit, length: usize, nodes: u64) -> Vec<Move> {
        let mut game = game.clone();
        let mut line = Vec::from_iter(game.play(first));
        while line.len() < length && !game.position().is_over() {
            let pit = obvious_move(&game).unwrap_or_else(|| self.rank(&game, nodes, 0)[0].pit);
            line.extend(game.play(pit));
        }
        line
    }

    /// Scores the moves, best first, with a search that does not depend on earlier ones. A move
    /// that is more than `slack` below the best gets only an upper bound.
    fn rank(&mut self, game: &Game, nodes: u64, slack: i32) -> Vec<ScoredMove> {
        self.table.clear_for(nodes);
        self.rank_within(game, Limit::nodes(nodes), slack)
    }

    fn rank_within(&mut self, game: &Game, limit: Limit, slack: i32) -> Vec<ScoredMove> {
        let earlier = game.repeatable_positions().iter().map(Pits::of);
        let mut search =
            Search::new(&self.network, &self.endgames, &mut self.table, earlier, limit);
        let ranked = search.rank(Pits::of(&game.position()), slack);
        self.nodes += search.nodes;
        ranked
    }
}

impl Default for OwareEngine {
    fn default() -> Self {
        Self::new()
    }
}
