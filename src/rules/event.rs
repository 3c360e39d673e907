//! What can happen in a move, for the code that shows or describes it.

use super::{Hole, Pit, Side};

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
    /// The seed landed in the opponent's row, and captured the `seeds` in these pits.
    Take { pits: Chain, seeds: u8 },
    /// The seed would have captured these pits, but they held all of the opponent's seeds, so
    /// nothing was captured.
    GrandSlam(Chain),
}

/// One or more neighbouring pits of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    /// The owner of the row.
    pub owner: Side,
    /// The pit with the lowest number.
    pub first: Pit,
    /// The pit with the highest number, in which the last seed landed.
    pub last: Pit,
}

impl Chain {
    /// The pits, from the last back to the first.
    pub fn holes(self) -> impl Iterator<Item = Hole> {
        let pits = Pit::ALL[self.first.index()..=self.last.index()].iter().rev();
        pits.map(move |&pit| Hole::Pit(self.owner, pit))
    }
}

/// The reason why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A row has no seeds left.
    EmptyRow,
    /// A row has no seeds left, and the other side has no move that reaches it.
    CannotFeed,
    /// This side's store holds enough seeds to win.
    Majority(Side),
    /// The position has come a second time, with the same side to move.
    Repetition,
}

/// One step of a move, in the order in which a player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// One seed was dropped in `to`. `from` is the pit that it was picked up from.
    Sow { from: Hole, to: Hole },
    /// The sowing passed over the pit that it came from.
    Skip(Hole),
    /// In avalanche, the last seed landed in an occupied pit, and all its `seeds` were picked up.
    Relay { from: Hole, seeds: u8 },
    /// The mover goes again.
    FreeTurn(Side),
    /// The last seed, in `side`'s `pit`, and any seeds across from it went to the store.
    Capture { side: Side, pit: Pit, seeds: u8 },
    /// The last seed landed in an empty pit and captured nothing.
    EmptyLanding { side: Side, pit: Pit },
    /// The `seeds` in these pits went to the store of their owner's opponent.
    Take { pits: Chain, seeds: u8 },
    /// These pits were not captured, because they held all of their owner's seeds.
    GrandSlam(Chain),
    /// The game ended, and `side` stored what was left in its row.
    Sweep { side: Side, seeds: u8 },
}

/// Seeds that go from some pits straight to a store. Every game's captures and sweeps have this
/// form, so code that only moves seeds need not know the rule behind them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transfer {
    /// The pits that are emptied.
    pub pits: Vec<Hole>,
    /// The owner of the store.
    pub to: Side,
    /// The number of seeds moved.
    pub seeds: u8,
}

impl Event {
    /// The seeds that this event moves to a store, if it is a capture or a sweep.
    pub fn transfer(self) -> Option<Transfer> {
        let (pits, to, seeds) = match self {
            Self::Capture { side, pit, seeds } => {
                (vec![Hole::Pit(!side, pit.across()), Hole::Pit(side, pit)], side, seeds)
            }
            Self::Take { pits, seeds } => (pits.holes().collect(), !pits.owner, seeds),
            Self::Sweep { side, seeds } => {
                (Pit::ALL.map(|pit| Hole::Pit(side, pit)).to_vec(), side, seeds)
            }
            _ => return None,
        };
        Some(Transfer { pits, to, seeds })
    }

    /// Whether the last seed came close to capturing at this hole, but a rule spared it.
    pub fn spares(self, hole: Hole) -> bool {
        match self {
            Self::EmptyLanding { side, pit } => hole == Hole::Pit(side, pit),
            Self::GrandSlam(pits) => pits.holes().any(|pit| pit == hole),
            _ => false,
        }
    }
}
