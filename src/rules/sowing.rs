//! Plays a move: sowing, relays, free turns, captures and the final sweep.

use std::mem;

use super::{Capture, Hole, Pit, Position, Side, Sowing, Variant};

/// The reason why a pit cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The pit has no seeds.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
}

/// The effect of the last seed of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landing {
    /// The seed had no special effect.
    Plain,
    /// The seed landed in the mover's store.
    FreeTurn,
    /// The seed landed in the mover's empty `pit` and captured. `seeds` is the number that went to
    /// the store, including the capturing seed.
    Capture { pit: Pit, seeds: u8 },
    /// The seed landed in the mover's empty pit, and stayed there because the pit across was empty.
    Empty(Pit),
}

/// One step of a move, in the order in which a player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// One seed was dropped in `to`. `from` is the pit that it was picked up from.
    Sow { from: Hole, to: Hole },
    /// In avalanche, the last seed landed in an occupied pit, and all its `seeds` were picked up.
    Relay { from: Hole, seeds: u8 },
    /// The mover goes again.
    FreeTurn(Side),
    /// The last seed, in `side`'s `pit`, and any seeds across from it went to the store.
    Capture { side: Side, pit: Pit, seeds: u8 },
    /// The last seed landed in an empty pit and captured nothing.
    EmptyLanding { side: Side, pit: Pit },
    /// The game ended, and `side` stored what was left in its row.
    Sweep { side: Side, seeds: u8 },
}

/// A legal move and its effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who moved.
    pub side: Side,
    /// The pit played.
    pub pit: Pit,
    /// What the last seed did.
    pub landing: Landing,
    /// If the move ended the game: who swept their row, and how many seeds it held.
    pub sweep: Option<(Side, u8)>,
    /// The position before the move.
    pub before: Position,
    /// The position after the move, including any sweep.
    pub after: Position,
    sowing: Sowing,
}

impl Move {
    /// The holes that received a seed, in order.
    pub fn path(&self) -> impl Iterator<Item = Hole> + use<> {
        self.sowing_events().filter_map(|event| match event {
            Event::Sow { to, .. } => Some(to),
            _ => None,
        })
    }

    /// Whether the mover is to move again.
    pub fn goes_again(&self) -> bool {
        self.after.to_move() == Some(self.side)
    }

    /// Whether seeds were picked up again on the way, as in avalanche.
    pub fn is_relay(&self) -> bool {
        self.events().any(|event| matches!(event, Event::Relay { .. }))
    }

    /// The steps of the move, in order.
    pub fn events(&self) -> impl Iterator<Item = Event> + use<> {
        let side = self.side;
        let landing = match self.landing {
            Landing::FreeTurn if self.goes_again() => Some(Event::FreeTurn(side)),
            Landing::Capture { pit, seeds } => Some(Event::Capture { side, pit, seeds }),
            Landing::Empty(pit) => Some(Event::EmptyLanding { side, pit }),
            Landing::FreeTurn | Landing::Plain => None,
        };
        let sweep = self.sweep.map(|(side, seeds)| Event::Sweep { side, seeds });
        self.sowing_events().chain(landing).chain(sweep)
    }

    fn sowing_events(&self) -> Sower {
        Sower::new(self.before, self.pit, self.sowing)
    }
}

/// An iterator that sows a move's seeds one at a time, on its own copy of the board.
struct Sower {
    board: Position,
    sowing: Sowing,
    lifted: Hole,
    at: Hole,
    in_hand: u8,
}

impl Sower {
    fn new(mut board: Position, pit: Pit, sowing: Sowing) -> Self {
        let lifted = Hole::Pit(board.turn, pit);
        let in_hand = mem::take(&mut board.holes[lifted.index()]);
        Self { board, sowing, lifted, at: lifted, in_hand }
    }
}

impl Iterator for Sower {
    type Item = Event;

    /// A relay always ends, because every lap leaves a seed in the mover's store.
    fn next(&mut self) -> Option<Event> {
        if self.in_hand > 0 {
            self.in_hand -= 1;
            self.at = self.at.next(self.board.turn);
            self.board.holes[self.at.index()] += 1;
            return Some(Event::Sow { from: self.lifted, to: self.at });
        }
        let is_occupied_pit = matches!(self.at, Hole::Pit(..)) && self.board.seeds(self.at) > 1;
        (self.sowing == Sowing::Avalanche && is_occupied_pit).then(|| {
            self.lifted = self.at;
            self.in_hand = mem::take(&mut self.board.holes[self.at.index()]);
            Event::Relay { from: self.lifted, seeds: self.in_hand }
        })
    }
}

impl Position {
    /// Plays one of the mover's pits under the rules of `variant`. A relay counts as one move.
    pub fn play_by(&self, pit: Pit, variant: Variant) -> Result<Move, IllegalMove> {
        let side = self.to_move().ok_or(IllegalMove::GameOver)?;
        let sowing = variant.sowing();
        let mut sower = Sower::new(*self, pit, sowing);
        sower.by_ref().last().ok_or(IllegalMove::EmptyPit(pit))?;
        let mut after = sower.board;
        let landing = after.resolve_landing(sower.at, variant.capture());
        if landing != Landing::FreeTurn {
            after.turn = !side;
        }
        let sweep = after.sweep_if_over();
        Ok(Move { side, pit, landing, sweep, before: *self, after, sowing })
    }

    /// Every legal move under the rules of `variant`.
    pub fn moves_by(&self, variant: Variant) -> impl Iterator<Item = Move> + use<> {
        let position = *self;
        Pit::ALL.into_iter().filter_map(move |pit| position.play_by(pit, variant).ok())
    }

    /// Makes any capture that the last seed earns, and returns what that seed did.
    fn resolve_landing(&mut self, last: Hole, capture: Capture) -> Landing {
        let Hole::Pit(side, pit) = last else { return Landing::FreeTurn };
        if side != self.turn || self.seeds(last) > 1 || capture == Capture::None {
            return Landing::Plain;
        }
        let across = Hole::Pit(!side, pit.across());
        if self.seeds(across) == 0 && capture == Capture::Standard {
            return Landing::Empty(pit);
        }
        let seeds = self.seeds(across) + 1;
        self.holes[last.index()] = 0;
        self.holes[across.index()] = 0;
        self.holes[Hole::Store(side).index()] += seeds;
        Landing::Capture { pit, seeds }
    }
}
