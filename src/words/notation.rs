//! Translated messages for errors in a position or a list of moves. The library's own error
//! messages say the same things, in English only.

use crate::{
    game::form::BadGame,
    rules::{IllegalMove, MovesError, PositionError, VariantError},
    say,
};

pub(super) fn bad_game(cause: &BadGame) -> String {
    match cause {
        BadGame::Option(cause) => {
            say!("bad-choice", found = cause.found(), choices = cause.words().join(", "))
        }
        BadGame::Variant(VariantError::AvalancheWithCapture(_)) => say!("bad-variant").into(),
        BadGame::Variant(VariantError::KalahOnly(_)) => say!("bad-kalah-only").into(),
        BadGame::Position(cause) => bad_position(cause),
        BadGame::Moves(cause) => bad_moves(cause),
    }
}

pub(super) fn bad_position(cause: &PositionError) -> String {
    match cause.clone() {
        PositionError::NotACount { place, found } => say!("bad-count", place, found),
        PositionError::WrongLength(count) => say!("bad-length", count),
        PositionError::WrongSize(found) => say!("bad-size", found),
        PositionError::TooManySeeds(count) => say!("bad-total", count),
    }
}

pub(super) fn bad_moves(cause: &MovesError) -> String {
    match cause.clone() {
        MovesError::NotAPit { number, found } => say!("bad-pit", number, found),
        MovesError::Illegal { number, cause: IllegalMove::EmptyPit(pit) } => {
            say!("bad-empty-pit", number, pit)
        }
        MovesError::Illegal { number, cause: IllegalMove::MustFeed(pit) } => {
            say!("bad-must-feed", number, pit)
        }
        MovesError::Illegal { number, cause: IllegalMove::GameOver } => {
            say!("bad-game-over", number)
        }
        MovesError::NotTheMovers { number, found } => say!("bad-number", number, found),
        MovesError::NotTheMoversLetter { number, found } => say!("bad-letter", number, found),
        MovesError::Ambiguous { number, as_digits: digits, as_numbers: numbers } => {
            say!("bad-ambiguous", number, digits, numbers)
        }
    }
}
