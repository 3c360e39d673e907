//! Reads what people paste: a link, a position, moves, or a position and moves.

use super::{
    query::{BadLink, MAX_LENGTH},
    route::{Pick, Replay, Route},
};
use crate::{
    game::session::Session,
    rules::{Game, MovesError, Position, PositionError, Rules, Seeds, Side, Variant},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadPaste {
    Empty,
    NoLink,
    NoNumbers,
    LinkWithoutGame,
    /// The numbers are a board, and also legal moves.
    BoardOrMoves,
    /// The numbers are one too few for a board, and are not legal moves either.
    OneShort {
        numbers: usize,
        as_moves: MovesError,
    },
    Unreadable(BadLink),
}

impl<T: Into<BadLink>> From<T> for BadPaste {
    fn from(cause: T) -> Self {
        Self::Unreadable(cause.into())
    }
}

/// The link in a message, which may have words round it or line breaks in it.
pub fn read_link(pasted: &str) -> Result<Route, BadPaste> {
    if pasted.trim().is_empty() {
        return Err(BadPaste::Empty);
    }
    let start = pasted.find('#').or_else(|| pasted.find("%23")).ok_or(BadPaste::NoLink)?;
    let link = pasted[start..].split(' ').next().unwrap_or_default().replace(['\r', '\n'], "");
    match Route::read(&link) {
        Route::Broken(cause) => Err(cause.into()),
        Route::Unknown(_) => Err(BadPaste::NoLink),
        route => Ok(route),
    }
}

/// Moves alone are played from the usual start, South first, with these seeds and this variant.
pub fn read_game(pasted: &str, seeds: Seeds, variant: Variant) -> Result<Game, BadPaste> {
    if pasted.len() > MAX_LENGTH {
        return Err(BadLink::TooLong.into());
    }
    match read_link(pasted) {
        Ok(
            Route::Analysis(game, _)
            | Route::Replay(Replay { game, .. })
            | Route::Turn(Session { game, .. }),
        ) => return Ok(game),
        Ok(Route::Puzzles(Pick::From(start))) => return Ok(Game::set_up(start, Variant::Standard)),
        Ok(_) => return Err(BadPaste::LinkWithoutGame),
        Err(BadPaste::NoLink) if pasted.contains(|c: char| c.is_ascii_digit()) => {}
        Err(BadPaste::NoLink) => return Err(BadPaste::NoNumbers),
        Err(cause) => return Err(cause),
    }
    if let Some((board, rest)) = pasted.split_once('>') {
        let (suffix, moves) = match rest.trim_start().strip_prefix(['n', 'N']) {
            Some(moves) => (">n", moves),
            None => (">", rest),
        };
        return Ok(Game::set_up([board, suffix].concat().parse()?, variant).with_moves(moves)?);
    }
    let as_moves = Game::new(Rules::of(seeds, variant, Side::South)).with_moves(pasted);
    match (pasted.parse::<Position>(), as_moves) {
        (Ok(_), Ok(_)) => Err(BadPaste::BoardOrMoves),
        (Ok(start), Err(_)) => Ok(Game::set_up(start, variant)),
        (Err(_), Ok(game)) => Ok(game),
        (Err(PositionError::WrongLength(numbers @ (11 | 13))), Err(as_moves)) => {
            Err(BadPaste::OneShort { numbers, as_moves })
        }
        // Moves never hold a zero, and a board nearly always does.
        (Err(cause), Err(MovesError::NotAPit { found: '0' | '<', .. })) => Err(cause.into()),
        (Err(_), Err(cause)) => Err(cause.into()),
    }
}
