//! Best play from a move whose margin is proven.

use std::cmp::Reverse;

use super::slice::Slice;
use crate::{
    coach::turn::stored,
    engine::{
        Engine,
        search::{
            estimator::Effort,
            root::{Candidate, Root},
        },
    },
    rules::{Move, Position},
};

/// Each move is tried with this few nodes before any is searched in earnest. The proof of the
/// margin has usually left the answer in the table.
const GLANCES: [u64; 2] = [200, 4_000];

/// Chooses each move of a line that is only guessed.
const GUESS: Effort = Effort::best_moves(2_000);

/// A line in which every move after the first is best. It grows as nodes allow.
pub(super) struct Continuation {
    moves: Vec<Move>,
    /// The first mover's.
    margin: i32,
}

impl Continuation {
    pub(crate) fn new(first: Move, margin: i32) -> Self {
        Self { moves: vec![first], margin }
    }

    /// From a turn that is proven to keep the margin to its end.
    pub(crate) fn of_turn(moves: Vec<Move>, margin: i32) -> Self {
        Self { moves, margin }
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many turns it has finished. All there can be, once it has reached the end of the game.
    pub(crate) fn turns(&self) -> usize {
        match self.moves.last() {
            Some(last) if last.after.is_over() => usize::MAX,
            _ => self.moves.iter().filter(|it| !it.goes_again()).count(),
        }
    }

    /// Adds moves until it has this many turns, or the slice runs out.
    pub(crate) fn extend(&mut self, turns: usize, engine: &mut Engine, slice: Slice) {
        while let Some(last) = self.moves.last().filter(|_| self.turns() < turns) {
            let is_first_mover = last.after.mover() == self.moves[0].side;
            let margin = if is_first_mover { self.margin } else { -self.margin };
            let Some(next) = move_that_keeps(margin, last.after, engine, slice) else { return };
            self.moves.push(next);
        }
    }

    /// Adds the moves that look best, until it has this many turns.
    pub(crate) fn extend_by_guess(&mut self, turns: usize, engine: &mut Engine) {
        while let Some(last) = self.moves.last().filter(|_| self.turns() < turns) {
            let root = Root::new(last.after, engine, GUESS).with_book(engine);
            let Some(next) = leading_move(&root, engine) else { return };
            self.moves.push(next);
        }
    }
}

/// A proven win comes before a guess at a larger one.
pub(super) fn leading_move(root: &Root, engine: &Engine) -> Option<Move> {
    let winner = root.favourites().into_iter().find(|it| root.margin(it.low) > 0);
    root.position().play_by(winner.as_ref().or(root.leader())?.pit, engine.variant()).ok()
}

/// A move that reaches the position's proven `margin`. Among equals it prefers what a person would
/// try first, so that a capture or a free turn is shown and not put off.
fn move_that_keeps(
    margin: i32,
    position: Position,
    engine: &mut Engine,
    slice: Slice,
) -> Option<Move> {
    let variant = engine.variant();
    let play = |it: &Candidate| position.play_by(it.pit, variant).ok();
    let root = Root::new(position, engine, Effort::best_moves(50)).with_book(engine);
    let share = root.share_for(margin);
    let mut open: Vec<_> = root.candidates().iter().filter(|it| it.high >= share).collect();
    open.sort_by_key(|it| Reverse(play(it).map(|it| stored(&it) + u8::from(it.goes_again()))));

    for nodes in GLANCES.into_iter().chain([u64::MAX]) {
        let mut undecided = Vec::new();
        for (index, &candidate) in open.iter().enumerate() {
            // Some move reaches the margin, so the last one left needs no proof.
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
        open.sort_by_key(|it| Reverse(it.expectation()));
    }
    None
}
