use std::iter;

use super::{Capture, Hole, Pit, Position, Side};

/// Why a pit cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The pit has no seeds.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// Nobody is to move.
    #[error("the game is already over")]
    GameOver,
}

/// What the last seed of a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landing {
    /// Nothing special.
    Plain,
    /// It fell in the mover's store.
    FreeTurn,
    /// It fell alone in the mover's `pit`, and `seeds` went to the store, itself included.
    Capture { pit: Pit, seeds: u8 },
    /// It fell alone in the mover's pit, and stayed because the pit across was empty.
    Empty(Pit),
}

/// One step of a move, in the order in which a player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A seed went from the pit played to another hole.
    Sow { from: Hole, to: Hole },
    /// The mover goes again.
    FreeTurn(Side),
    /// The last seed, in `side`'s `pit`, and any seeds across from it went to the store.
    Capture { side: Side, pit: Pit, seeds: u8 },
    /// The last seed landed alone and took nothing.
    EmptyLanding { side: Side, pit: Pit },
    /// The game ended, and `side` stored what was left in its row.
    Sweep { side: Side, seeds: u8 },
}

/// A legal move and all that it did.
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
    /// The position before.
    pub before: Position,
    /// The position after, the sweep included.
    pub after: Position,
}

impl Move {
    /// The holes that got a seed, in order.
    pub fn path(&self) -> impl Iterator<Item = Hole> + use<> {
        path(&self.before, self.pit)
    }

    /// Whether the mover is to move again.
    pub fn goes_again(&self) -> bool {
        self.after.to_move() == Some(self.side)
    }

    /// The move, step by step.
    pub fn events(&self) -> impl Iterator<Item = Event> + use<> {
        let (side, from) = (self.side, Hole::Pit(self.side, self.pit));
        let landing = match self.landing {
            Landing::FreeTurn if self.goes_again() => Some(Event::FreeTurn(side)),
            Landing::Capture { pit, seeds } => Some(Event::Capture { side, pit, seeds }),
            Landing::Empty(pit) => Some(Event::EmptyLanding { side, pit }),
            Landing::FreeTurn | Landing::Plain => None,
        };
        let sweep = self.sweep.map(|(side, seeds)| Event::Sweep { side, seeds });
        self.path().map(move |to| Event::Sow { from, to }).chain(landing).chain(sweep)
    }
}

fn path(position: &Position, pit: Pit) -> impl Iterator<Item = Hole> + use<> {
    let side = position.turn;
    let origin = Hole::Pit(side, pit);
    iter::successors(Some(origin.next(side)), move |hole| Some(hole.next(side)))
        .take(position.seeds(origin).into())
}

impl Position {
    /// Sows one of the mover's pits.
    pub fn play(&self, pit: Pit, capture: Capture) -> Result<Move, IllegalMove> {
        let side = self.to_move().ok_or(IllegalMove::GameOver)?;
        let mut after = *self;
        after.holes[Hole::Pit(side, pit).index()] = 0;
        let mut last = None;
        for hole in path(self, pit) {
            after.holes[hole.index()] += 1;
            last = Some(hole);
        }
        let landing = after.land(last.ok_or(IllegalMove::EmptyPit(pit))?, capture);
        if landing != Landing::FreeTurn {
            after.turn = !side;
        }
        let sweep = after.sweep_if_over();
        Ok(Move { side, pit, landing, sweep, before: *self, after })
    }

    /// Every legal move, played.
    pub fn moves(&self, capture: Capture) -> impl Iterator<Item = Move> + use<> {
        let position = *self;
        Pit::ALL.into_iter().filter_map(move |pit| position.play(pit, capture).ok())
    }

    fn land(&mut self, last: Hole, capture: Capture) -> Landing {
        let Hole::Pit(side, pit) = last else { return Landing::FreeTurn };
        if side != self.turn || self.seeds(last) > 1 {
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
