//! Groups moves into turns. A turn is all the moves that one side makes in a row.

use crate::rules::{Game, Move};

/// The moves of the latest turn: the last one, and the free turns that led to it.
pub fn last_turn(moves: impl Iterator<Item = Move>) -> Vec<Move> {
    let mut turn: Vec<Move> = Vec::new();
    for played in moves {
        turn.retain(|earlier| earlier.side == played.side);
        turn.push(played);
    }
    turn
}

/// A game's moves with their indices, a turn at a time.
pub fn turns(game: &Game) -> Vec<Vec<(usize, Move)>> {
    let moves: Vec<(usize, Move)> = game.history().enumerate().collect();
    moves.chunk_by(|(_, one), (_, next)| one.side == next.side).map(<[_]>::to_vec).collect()
}

/// The game without its last turn, if that turn still has a free move to make.
pub fn whole_turns(game: &Game) -> Game {
    let turn = last_turn(game.history());
    let is_unfinished = turn.last().is_some_and(Move::goes_again);
    game.until(game.pits().len() - if is_unfinished { turn.len() } else { 0 })
}
