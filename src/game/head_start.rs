//! Seeds that begin in one side's store, to even a game between unequal players.

use crate::rules::{Hole, Pit, Position, Side};

/// Among equal pits, the ends of a row give first. That leaves the usual opening as it is.
const GIVING_ORDER: [usize; 6] = [5, 0, 4, 1, 3, 2];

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

    /// The one that a board starts with. Nothing has been sown if its rows are still alike.
    pub fn on(start: &Position) -> Option<Self> {
        let ahead = Side::ALL.iter().copied().find(|&side| start.store(!side) == 0)?;
        let rows_are_alike = start.row(Side::South) == start.row(Side::North);
        Self::new(ahead, start.store(ahead)).filter(|_| rows_are_alike)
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

    /// Takes half of the seeds from each of two rows that are alike, from their fullest pits.
    pub(crate) fn given_on(self, start: Position) -> Position {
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
