//! Three simple models of human players, called stand-ins, for measuring the levels against.

use fastrand::Rng;

use super::classic::{classic_pits, stored};
use crate::rules::{Game, Landing, Move, Pit, keywords};

keywords! {
    /// A simulated human player.
    StandIn, "a stand-in" {
        /// Plays a random legal move.
        #[default]
        Random = "random",
        /// Takes the free turn nearest its store 9 times in 10. Otherwise it plays a move that
        /// stores three or more seeds, 7 times in 10.
        Casual = "casual",
        /// Plays Classic's move 9 times in 10, breaking ties towards the pit nearest its store.
        Careful = "careful",
    }
}

impl StandIn {
    /// Returns `None` if the game is over.
    pub fn choose(self, game: &Game, rng: &mut Rng) -> Option<Pit> {
        let moves: Vec<Move> = game.legal_moves().collect();
        let planned = match self {
            Self::Random => None,
            Self::Casual => casual(&moves, rng),
            Self::Careful => {
                classic_pits(&game.position(), game.variant()).pop().filter(|_| rng.u8(..10) < 9)
            }
        };
        planned.or_else(|| Some(rng.choice(moves)?.pit))
    }
}

fn casual(moves: &[Move], rng: &mut Rng) -> Option<Pit> {
    let free_turn = moves.iter().rfind(|it| it.landing == Landing::FreeTurn);
    let large_gains: Vec<&Move> = moves.iter().filter(|it| stored(it) >= 3).collect();
    let free_turn = free_turn.filter(|_| rng.u8(..10) < 9);
    let noticed = free_turn.or_else(|| rng.choice(large_gains).filter(|_| rng.u8(..10) < 7));
    noticed.map(|it| it.pit)
}
