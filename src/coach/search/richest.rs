//! Finds the avalanche turn that stores the most seeds. It is quick to find, and often decides the
//! game.

use super::slice::Slice;
use crate::{
    coach::analysis::PlanStatus,
    engine::{
        Engine,
        search::{estimator::Effort, root::Goal, turns::richest_turn},
    },
    rules::{Game, Move, Position, Sowing, Variant},
};

/// The turn that stores the most seeds, as far as a limited search could find.
pub(super) struct RichestTurn {
    /// The moves of the turn. There is always at least one.
    pub moves: Vec<Move>,
    /// What is proven about the turn. It is `None` if the search was cut short without finding a
    /// win.
    pub status: Option<PlanStatus>,
}

impl RichestTurn {
    /// Returns `None` if the game is over, or with single sowing, where the turn that stores most
    /// is often a poor one.
    pub(crate) fn find(position: Position, variant: Variant) -> Option<Self> {
        let side = position.to_move().filter(|_| variant.sowing() == Sowing::Avalanche)?;
        let found = richest_turn(&position, variant);
        let mut game = Game::set_up(position, variant);
        let moves = found.pits.iter().map(|&pit| game.play(pit).ok()).collect::<Option<_>>()?;
        let wins = 2 * game.position().store(side) > position.holes().iter().sum();
        let status = match found.is_richest {
            true => Some(PlanStatus::Richest { wins }),
            false => wins.then_some(PlanStatus::Wins),
        };
        Some(Self { moves, status })
    }

    pub(crate) fn end(&self) -> Position {
        self.moves[self.moves.len() - 1].after
    }

    /// The mover's exact margin after the turn, or `None` if the slice runs out before it is
    /// proven.
    pub(crate) fn margin(&self, engine: &mut Engine, slice: Slice) -> Option<i32> {
        if self.end().is_over() {
            return Some(self.end().lead(self.moves[0].side));
        }
        let mut reply = engine.new_root(self.end(), Effort::best_moves(500));
        reply.prove(slice.solver(engine), Goal::Best).ok()?;
        Some(-reply.margin(reply.best_lower_bound()))
    }
}
