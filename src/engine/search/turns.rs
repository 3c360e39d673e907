//! The most that the mover can store before the opponent moves. In avalanche it often wins.

use crate::{
    engine::pits::{Pits, filled},
    rules::{Pit, Position, Variant},
};

/// About half a second in a browser. Scattered boards of 48 seeds take up to a fifth of it.
const NODES: u64 = 2_000_000;

/// A whole turn: free turns, and then the move that passes the turn or ends the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RichestTurn {
    /// Empty if the game is over.
    pub pits: Vec<Pit>,
    /// The seeds that the mover stores, a final sweep included.
    pub stored: u8,
    /// False if the search was cut short, so that another turn may store more.
    pub is_richest: bool,
}

/// The turn that stores most. Of equal turns it takes the first, trying pit 6 first.
pub fn richest_turn(position: &Position, variant: Variant) -> RichestTurn {
    let mut search = TurnSearch::new(variant, NODES);
    let pits = Pits::of(position);
    let stored = search.most(pits, pits.seeds()) as u8;
    RichestTurn { is_richest: search.nodes < NODES, pits: search.best_line, stored }
}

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

    /// For each of the free turns that a position may offer.
    pub(super) fn for_one_pit(variant: Variant) -> Self {
        Self::new(variant, NODES / 5)
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The most that some turn was found to store. The search stops once that is `enough`.
    pub(super) fn most(&mut self, pits: Pits, enough: i32) -> i32 {
        self.extend(pits, pits.seeds(), 0, enough);
        self.best.max(0)
    }

    fn extend(&mut self, pits: Pits, seeds: i32, stored: i32, enough: i32) {
        for pit in filled(pits.own) {
            // Never before one turn is complete, so that there is always an answer.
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
