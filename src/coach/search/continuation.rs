//! Follows the principal variation after a move whose margin is proven.

use super::slice::Slice;
use crate::{
    coach::turn::stored,
    engine::{
        Engine,
        search::{
            estimator::Effort,
            root::{Candidate, Root},
        },
        sort::sort_descending,
    },
    rules::{Move, Position},
};

/// Node limits for quick tests of every move, which run before any move gets the rest of the slice.
/// The proof of the margin has usually left the answer in the transposition table.
const QUICK_TEST_NODES: [u64; 2] = [200, 4_000];

/// The search effort for each move of an unproven line.
const GUESS_EFFORT: Effort = Effort::best_moves(2_000);

/// A line in which every move after the first is best. It is extended as the node budget allows.
pub(super) struct Continuation {
    moves: Vec<Move>,
    /// The margin of the side that plays the first move.
    margin: i32,
}

impl Continuation {
    pub(crate) fn new(first: Move, margin: i32) -> Self {
        Self { moves: vec![first], margin }
    }

    /// Starts from a complete turn, which must be proven to achieve `margin`.
    pub(crate) fn of_turn(moves: Vec<Move>, margin: i32) -> Self {
        Self { moves, margin }
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of complete turns, or `usize::MAX` once the line reaches the end of the game.
    pub(crate) fn turns(&self) -> usize {
        match self.moves.last() {
            Some(last) if last.after.is_over() => usize::MAX,
            _ => self.moves.iter().filter(|it| !it.goes_again()).count(),
        }
    }

    /// Adds proven best moves until the line has `turns` turns, or the slice runs out.
    pub(crate) fn extend(&mut self, turns: usize, engine: &mut Engine, slice: Slice) {
        while let Some(last) = self.moves.last().filter(|_| self.turns() < turns) {
            let is_first_mover = last.after.mover() == self.moves[0].side;
            let margin = if is_first_mover { self.margin } else { -self.margin };
            let Some(next) = move_that_keeps(margin, last.after, engine, slice) else { return };
            self.moves.push(next);
        }
    }

    /// Adds moves that are estimated to be best, until the line has `turns` turns.
    pub(crate) fn extend_by_guess(&mut self, turns: usize, engine: &mut Engine) {
        while let Some(last) = self.moves.last().filter(|_| self.turns() < turns) {
            let root = engine.new_root(last.after, GUESS_EFFORT).with_opening_data(engine);
            let Some(next) = leading_move(&root, engine) else { return };
            self.moves.push(next);
        }
    }
}

pub(super) fn leading_move(root: &Root, engine: &Engine) -> Option<Move> {
    root.position().play_by(root.recommended()?, engine.variant()).ok()
}

/// Finds a move that achieves the position's proven `margin`. Among equally good moves it prefers
/// the one that stores most, as a person would, so that the line shows a capture or a free turn
/// instead of postponing it.
fn move_that_keeps(
    margin: i32,
    position: Position,
    engine: &mut Engine,
    slice: Slice,
) -> Option<Move> {
    let variant = engine.variant();
    let play = |it: &Candidate| position.play_by(it.pit, variant).ok();
    let root = engine.new_root(position, Effort::best_moves(50)).with_opening_data(engine);
    let share = root.share_for(margin);
    let mut open: Vec<_> = root.candidates().iter().filter(|it| it.high >= share).collect();
    let gain = |played: Move| i32::from(stored(&played)) + i32::from(played.goes_again());
    sort_descending(&mut open, |it| play(it).map_or(0, gain));

    for nodes in QUICK_TEST_NODES.into_iter().chain([u64::MAX]) {
        let mut undecided = Vec::new();
        for (index, &candidate) in open.iter().enumerate() {
            // Some move must achieve the margin, so the last remaining candidate needs no proof.
            if candidate.low >= share || undecided.is_empty() && index + 1 == open.len() {
                return play(candidate);
            }
            match slice.solver_up_to(engine, nodes).test(&candidate.step, share) {
                Ok(bound) if bound >= share => return play(candidate),
                Ok(_) => {}
                Err(_) => undecided.push(candidate),
            }
        }
        open = undecided;
        sort_descending(&mut open, |it| it.expectation());
    }
    None
}
