//! Reads positions as people set them up: typed pit by pit, or pasted.

use super::{
    route::{MAX_LENGTH, Replay, Route},
    session::Session,
};
use crate::rules::{Capture, Game, Position, Rules, Side};

/// Reads fourteen seed counts, in the order of [`crate::rules::Hole::index`].
pub fn read_counts(counts: &[String], to_move: Side, capture: Capture) -> Result<Game, String> {
    let mut holes = [0; 14];
    for (seeds, typed) in holes.iter_mut().zip(counts.iter().map(|it| it.trim())) {
        let count = if typed.is_empty() { Ok(0) } else { typed.parse() };
        *seeds = count.map_err(|_| format!("“{typed}” is not a count of seeds"))?;
    }
    let position = Position::new(holes, to_move).map_err(|error| error.to_string())?;
    if position.is_over() {
        return Err("both rows need a seed, or the game is already over".to_owned());
    }
    Ok(Game::from_position(position, capture))
}

/// The game under another capture rule if its moves still lead to the same position, and
/// otherwise that position alone.
pub fn with_capture(game: &Game, capture: Capture) -> Game {
    let replayed = Game::from_position(game.start(), capture).with_moves(&game.notation()).ok();
    let same = replayed.filter(|it| it.position() == game.position());
    same.unwrap_or_else(|| Game::from_position(game.position(), capture))
}

/// Reads what someone pastes into the analysis board: a position, moves, both, or a link.
pub fn read_pasted(pasted: &str, rules: Rules) -> Result<Game, String> {
    if pasted.len() > MAX_LENGTH {
        return Err(format!("the text is longer than {MAX_LENGTH} characters"));
    }
    if let Some(start) = pasted.find("#/") {
        return match Route::try_read(pasted[start..].trim())? {
            Route::Analysis(game)
            | Route::Replay(Replay { game, .. })
            | Route::Turn(Session { game, .. }) => Ok(game),
            Route::Puzzles(Some(position)) => {
                Ok(Game::from_position(position, Rules::STANDARD.capture))
            }
            _ => Err("that link holds no game".to_owned()),
        };
    }
    let (position, moves) = match pasted.split_once('>') {
        Some((board, rest)) => match rest.trim_start().strip_prefix(['n', 'N']) {
            Some(moves) => (format!("{board}>n"), moves),
            None => (format!("{board}>"), rest),
        },
        // Moves with commas between them never hold a zero, and are seldom a whole position too.
        None if pasted.contains('<')
            || pasted.contains(',') && pasted.contains('0')
            || pasted.parse::<Position>().is_ok() =>
        {
            (pasted.to_owned(), "")
        }
        None => return Game::new(rules).with_moves(pasted).map_err(|error| error.to_string()),
    };
    let position = position.parse::<Position>().map_err(|error| error.to_string())?;
    Game::from_position(position, rules.capture)
        .with_moves(moves)
        .map_err(|error| error.to_string())
}
