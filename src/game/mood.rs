//! The expression on a portrait. The computer admires a good turn by either side, and never gloats.

use super::{face::Portrait, outcome::Outcome, turns::last_turn};
use crate::rules::{Game, Move, Side, keywords};

const BIG_CAPTURE: u8 = 4;
/// The number of free turns in a row that counts as a long run.
const LONG_RUN: usize = 3;

keywords! {
    /// An expression. The comments say when the computer has it.
    Mood, "the mood" {
        #[default]
        Calm = "calm",
        /// It is the computer's turn.
        Thinking = "thinking",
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
    /// The mood of whoever plays `side`. A person's face is calm, or cheers at what they have won.
    pub fn of(portrait: Portrait, side: Side, game: &Game) -> Self {
        match portrait {
            Portrait::Computer(_) => Self::in_game(game),
            Portrait::Person(_) if has_won_something(side, game) => Self::Cheering,
            Portrait::Person(_) => Self::Calm,
        }
    }

    /// The computer's mood after the game's latest move.
    pub fn in_game(game: &Game) -> Self {
        let turn = last_turn(game.history());
        let striking = turn.last().filter(|_| has_big_capture(&turn) || has_long_run(&turn));
        match (Outcome::of(&game.position(), Side::South), striking.map(|it| it.side)) {
            (Some(Outcome::Win | Outcome::Draw), _) => Self::Cheering,
            (Some(Outcome::Loss), _) => Self::Bowing,
            (None, Some(Side::South)) => Self::Amazed,
            (None, Some(Side::North)) => Self::Pleased,
            (None, None) if game.position().to_move() == Some(Side::North) => Self::Thinking,
            (None, None) => Self::Calm,
        }
    }
}

/// Whether a side has won the game, or has just made a big capture.
fn has_won_something(side: Side, game: &Game) -> bool {
    if let Some(outcome) = Outcome::of(&game.position(), side) {
        return outcome == Outcome::Win;
    }
    let turn = last_turn(game.history());
    turn.last().is_some_and(|it| it.side == side) && has_big_capture(&turn)
}

pub(super) fn has_big_capture(turn: &[Move]) -> bool {
    turn.iter().any(|it| it.capture().is_some_and(|capture| capture.seeds >= BIG_CAPTURE))
}

pub(super) fn has_long_run(turn: &[Move]) -> bool {
    turn.iter().filter(|it| it.goes_again()).count() >= LONG_RUN
}
