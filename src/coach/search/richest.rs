//! The avalanche turn that stores most. It is found at once, and often decides the game.

use super::slice::Slice;
use crate::{
    coach::analysis::Standing,
    engine::{
        Engine,
        search::{
            estimator::Effort,
            root::{Goal, Root},
            turns::richest_turn,
        },
    },
    rules::{Game, Move, Position, Sowing, Variant},
};

pub(super) struct Richest {
    /// Never empty.
    pub moves: Vec<Move>,
    /// `None` if the search was cut short, and found no win.
    pub standing: Option<Standing>,
}

impl Richest {
    /// `None` with single sowing, where the richest turn is often a poor one.
    pub(crate) fn find(position: Position, variant: Variant) -> Option<Self> {
        let side = position.to_move().filter(|_| variant.sowing() == Sowing::Avalanche)?;
        let found = richest_turn(&position, variant);
        let mut game = Game::set_up(position, variant);
        let moves = found.pits.iter().map(|&pit| game.play(pit).ok()).collect::<Option<_>>()?;
        let wins = 2 * game.position().store(side) > position.holes().iter().sum();
        let standing = match found.is_richest {
            true => Some(Standing::Richest { wins }),
            false => wins.then_some(Standing::Wins),
        };
        Some(Self { moves, standing })
    }

    pub(crate) fn end(&self) -> Position {
        self.moves[self.moves.len() - 1].after
    }

    /// The mover's exact margin after the turn, if the slice is enough to prove it.
    pub(crate) fn margin(&self, engine: &mut Engine, slice: Slice) -> Option<i32> {
        if self.end().is_over() {
            return Some(self.end().lead(self.moves[0].side));
        }
        let mut reply = Root::new(self.end(), engine, Effort::best_moves(500));
        reply.prove(slice.solver(engine), Goal::Best).ok()?;
        Some(-reply.margin(reply.assured()))
    }
}
