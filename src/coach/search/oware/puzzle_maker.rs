//! Creates Oware's puzzles. A listed puzzle is verified by creating it again from its position.
//!
//! In a puzzle South wins by force within a few moves, and the solution runs to the end of the game.
//! At each step every other move is proven not to win at all. The grade is the number of South's
//! moves: one for trivial, two for easy, three for medium, and four or five for hard.

use super::judge::PROOF_NODES;
use crate::{
    coach::puzzle::{Difficulty, Motif, Puzzle},
    engine::{oware::OwareEngine, search::root::Goal},
    rules::{Game, Pit, Position, Side, Variant},
};

const MAX_MOVES: u32 = 5;
/// A quick search rules out the positions in which South seems to have no win, or several.
const ESTIMATE_NODES: u64 = 2_000;

/// Creates a puzzle from a position with South to move. Returns `None` if the position does not
/// make a good one.
pub fn make(position: Position, engine: &mut OwareEngine) -> Option<Puzzle> {
    let mut solution = Game::set_up(position, Variant::Oware);
    let has_both_rows = position.row_total(Side::North) > 0;
    if position.to_move() != Some(Side::South)
        || position.legal_moves().count() < 3
        || !has_both_rows
    {
        return None;
    }
    while !solution.position().is_over() {
        let pit = match solution.position().mover() {
            Side::South => only_winning_move(&solution, engine)?,
            Side::North => longest_defence(&solution)?,
        };
        solution.play(pit).ok()?;
    }
    let difficulty = match solution.pits().len() {
        1 => Difficulty::Trivial,
        3 => Difficulty::Easy,
        5 => Difficulty::Medium,
        7 | 9 => Difficulty::Hard,
        _ => return None,
    };
    // The smallest win that the number of seeds allows.
    let margin = 2 - i32::from(position.total_seeds() % 2);
    let puzzle = Puzzle { solution, motif: Motif::Race, difficulty, margin };
    puzzle.remark().reason.idea().is_some().then_some(puzzle)
}

fn only_winning_move(game: &Game, engine: &mut OwareEngine) -> Option<Pit> {
    let mut root = engine.estimated_root(game, ESTIMATE_NODES);
    let mut winners = root.candidates().iter().filter(|it| root.margin(it.likely_share()) > 0);
    let (Some(pit), None) = (winners.next().map(|it| it.pit), winners.next()) else { return None };
    moves_to_win(&game.then(&[pit]))?;
    // Half of the budget, so that the page is sure to refute a wrong move.
    engine.prove(game, &mut root, Goal::Winners, PROOF_NODES / 2);
    root.candidates().iter().all(|it| it.pit == pit || root.margin(it.high) <= 0).then_some(pit)
}

fn longest_defence(game: &Game) -> Option<Pit> {
    game.position().legal_moves().max_by_key(|&pit| moves_to_win(&game.then(&[pit])))
}

/// The fewest further moves in which South can force a win, if that is within a puzzle's length.
fn moves_to_win(game: &Game) -> Option<u32> {
    let played = game.pits().len().div_ceil(2) as u32;
    (0..=MAX_MOVES.checked_sub(played)?).find(|&moves| wins_within(game, moves))
}

fn wins_within(game: &Game, moves: u32) -> bool {
    let position = game.position();
    let mut next = position.legal_moves().map(|pit| game.then(&[pit]));
    match position.to_move() {
        None => position.lead(Side::South) > 0,
        Some(Side::South) => moves > 0 && next.any(|it| wins_within(&it, moves - 1)),
        Some(Side::North) => next.all(|it| wins_within(&it, moves)),
    }
}
