//! The expression on the computer's face. It admires a good turn by either side, and never gloats.

use super::{outcome::Outcome, turns::last_turn};
use crate::rules::{Game, Landing, Move, Side, keywords};

const BIG_CAPTURE: u8 = 5;
/// The number of free turns in a row that counts as a long run.
const LONG_RUN: usize = 3;

keywords! {
    /// An expression for the computer's face.
    Mood, "the mood" {
        #[default]
        Calm = "calm",
        /// The player has made a big capture or a long run of free turns.
        Amazed = "amazed",
        /// The computer has made a big capture or a long run of free turns.
        Pleased = "pleased",
        /// The player has won or drawn.
        Cheering = "cheering",
        /// The computer has won, and thanks the player for the game.
        Bowing = "bowing",
    }
}

impl Mood {
    /// The computer's mood after the game's latest move.
    pub fn in_game(game: &Game) -> Self {
        let turn = last_turn(game.history());
        let is_big = |played: &Move| matches!(played.landing, Landing::Capture { seeds, .. } if seeds >= BIG_CAPTURE);
        let is_long = turn.iter().filter(|it| it.goes_again()).count() >= LONG_RUN;
        let striking = turn.last().filter(|last| is_long || is_big(last));
        match (Outcome::of(&game.position(), Side::South), striking.map(|it| it.side)) {
            (Some(Outcome::Win | Outcome::Draw), _) => Self::Cheering,
            (Some(Outcome::Loss), _) => Self::Bowing,
            (None, Some(Side::South)) => Self::Amazed,
            (None, Some(Side::North)) => Self::Pleased,
            (None, None) => Self::Calm,
        }
    }
}
