//! What the computer's face shows. It is glad of a good turn, whoever plays it, and never gloats.

use super::{outcome::Outcome, turns::last_turn};
use crate::rules::{Game, Landing, Move, Side, keywords};

const BIG_CAPTURE: u8 = 5;
/// In free turns.
const LONG_RUN: usize = 3;

keywords! {
    Mood, "the mood" {
        #[default]
        Calm = "calm",
        /// By the player's big capture or long run.
        Amazed = "amazed",
        /// With its own.
        Pleased = "pleased",
        /// For the player's win, or a draw.
        Cheering = "cheering",
        /// In thanks for a game that it has won.
        Bowing = "bowing",
    }
}

impl Mood {
    /// Of North, after the game's latest move.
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
