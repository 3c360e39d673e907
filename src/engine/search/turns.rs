//! Searches a single turn for the most seeds that the mover can store before the opponent moves. In
//! avalanche, that turn often wins the game.

use crate::{
    engine::pits::{Pits, filled},
    rules::{Pit, Position, Variant},
};

/// The node limit, about half a second in a browser. Scattered boards of 48 seeds need up to a
/// fifth of it.
const NODES: u64 = 2_000_000;

/// Whether one turn can store most of the board, so that it is worth searching on its own.
#[inline(always)]
pub(crate) fn has_long_turns(variant: Variant) -> bool {
    match variant {
        Variant::Standard | Variant::EmptyCapture | Variant::NoCapture | Variant::Oware => false,
        Variant::Avalanche => true,
    }
}

/// The turn that stores the most seeds, of those that a search tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RichestTurn {
    /// The turn's moves: any free turns, then the move that ends it. Empty if the game is over.
    pub pits: Vec<Pit>,
    /// The seeds that the mover stores, including a final sweep.
    pub stored: u8,
    /// False if the search reached its node limit, in which case another turn may store more.
    pub is_richest: bool,
}

/// Finds the turn that stores the most seeds. Ties go to the first one found, trying pit 6 first.
pub fn richest_turn(position: &Position, variant: Variant) -> RichestTurn {
    let mut search = TurnSearch::new(variant, NODES);
    let pits = Pits::of(position);
    let stored = search.most(pits, pits.seeds()) as u8;
    RichestTurn { is_richest: search.nodes < NODES, pits: search.best_line, stored }
}

/// A depth-first search over the moves of one turn.
pub(super) struct TurnSearch {
    variant: Variant,
    nodes: u64,
    limit: u64,
    line: Vec<Pit>,
    best_line: Vec<Pit>,
    best: i32,
}

impl TurnSearch {
    pub(super) fn new(variant: Variant, limit: u64) -> Self {
        Self { variant, nodes: 0, limit, line: Vec::new(), best_line: Vec::new(), best: -1 }
    }

    /// Creates a search with a fifth of the node limit, for one of a position's free turns.
    pub(super) fn for_one_pit(variant: Variant) -> Self {
        Self::new(variant, NODES / 5)
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Returns the most seeds that a turn was found to store, stopping early at `enough`.
    pub(super) fn most(&mut self, pits: Pits, enough: i32) -> i32 {
        self.extend(pits, pits.seeds(), 0, enough);
        self.best.max(0)
    }

    fn extend(&mut self, pits: Pits, seeds: i32, stored: i32, enough: i32) {
        for pit in filled(pits.own) {
            // The node limit applies only once one turn is complete, so there is always a result.
            if self.best >= enough || self.nodes >= self.limit && self.best >= 0 {
                return;
            }
            let step = pits.sow(pit, seeds, self.variant);
            self.line.push(Pit::ALL[pit]);
            if step.again {
                self.nodes += 1;
                self.extend(step.pits, step.seeds, stored + step.gain, enough);
            } else if stored + step.gain > self.best {
                self.best = stored + step.gain;
                self.best_line.clone_from(&self.line);
            }
            self.line.pop();
        }
    }
}
