//! Sows the seeds of a pit round the board.

use std::mem;

use super::{Event, GameType, Hole, Pit, Position, Sowing, Variant};

/// An iterator that sows a move's seeds one at a time, on its own copy of the board.
pub(super) struct Sower {
    pub board: Position,
    /// The hole that the hand has reached.
    pub at: Hole,
    variant: Variant,
    lifted: Hole,
    in_hand: u8,
}

impl Sower {
    pub fn new(mut board: Position, pit: Pit, variant: Variant) -> Self {
        let lifted = Hole::Pit(board.turn, pit);
        let in_hand = mem::take(&mut board.holes[lifted.index()]);
        Self { board, variant, lifted, at: lifted, in_hand }
    }

    fn sow_next_hole(&mut self) -> Event {
        self.at = self.at.next(self.board.turn);
        if self.variant.game_type() == GameType::Oware {
            if matches!(self.at, Hole::Store(_)) {
                self.at = self.at.next(self.board.turn);
            }
            if self.at == self.lifted {
                return Event::Skip(self.at);
            }
        }
        self.in_hand -= 1;
        self.board.holes[self.at.index()] += 1;
        Event::Sow { from: self.lifted, to: self.at }
    }
}

impl Iterator for Sower {
    type Item = Event;

    /// A relay always ends, because every lap leaves a seed in the mover's store.
    fn next(&mut self) -> Option<Event> {
        if self.in_hand > 0 {
            return Some(self.sow_next_hole());
        }
        let is_occupied_pit = matches!(self.at, Hole::Pit(..)) && self.board.seeds(self.at) > 1;
        (self.variant.sowing() == Sowing::Avalanche && is_occupied_pit).then(|| {
            self.lifted = self.at;
            self.in_hand = mem::take(&mut self.board.holes[self.at.index()]);
            Event::Relay { from: self.lifted, seeds: self.in_hand }
        })
    }
}
