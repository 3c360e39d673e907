//! Seeds that begin in one side's store, to even a game between unequal players.

use crate::rules::{Hole, Pit, Position, Side};

/// The order in which equally full pits give up a seed. Starting from the ends of the row keeps
/// the usual opening, with its free turn from pit 3.
const GIVING_ORDER: [usize; 6] = [5, 0, 4, 1, 3, 2];

/// A handicap: seeds that are moved from the pits into one side's store before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeadStart {
    pub side: Side,
    seeds: u8,
}

impl HeadStart {
    pub const SIZES: [u8; 3] = [2, 4, 6];

    /// `None` unless `seeds` is one of [`HeadStart::SIZES`].
    pub fn new(side: Side, seeds: u8) -> Option<Self> {
        Self::SIZES.contains(&seeds).then_some(Self { side, seeds })
    }

    pub fn seeds(self) -> u8 {
        self.seeds
    }

    pub(crate) fn mirrored(self) -> Self {
        Self { side: !self.side, ..self }
    }

    pub(crate) fn larger(self) -> Option<Self> {
        Self::new(self.side, self.seeds + 2)
    }

    pub(crate) fn smaller(self) -> Option<Self> {
        Self::new(self.side, self.seeds - 2)
    }

    /// Moves the seeds into the store, half from each row, always from the fullest pits. The two
    /// rows must be equal.
    pub(crate) fn applied_to(self, start: Position) -> Position {
        let mut holes = start.holes();
        for _ in 0..self.seeds / 2 {
            let pits = GIVING_ORDER.iter().rev().map(|&index| Pit::ALL[index]);
            let fullest = pits.max_by_key(|&pit| holes[Hole::Pit(Side::South, pit).index()]);
            for &side in Side::ALL {
                holes[Hole::Pit(side, fullest.expect("a row has pits")).index()] -= 1;
            }
        }
        holes[Hole::Store(self.side).index()] = self.seeds;
        Position::new(holes, start.mover()).expect("the total is the same")
    }
}
