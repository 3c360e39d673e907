//! The state of the board between moves.

use super::{Hole, Pit, Rules, Side};

/// The reason why a text or a list of seed counts is not a valid position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The field at `place`, counted from 1, is not a seed count.
    #[error("number {place} of the position: “{found}” is not a count of seeds from 0 to 72")]
    NotACount { place: usize, found: String },
    /// There are not 15, 14 or 12 numbers.
    #[error(
        "a position has 15 numbers (6, the two stores, twelve pits), or without angle brackets \
         14 (each row, then its store) or the 12 pits alone, but this has {0}"
    )]
    WrongLength(usize),
    /// The first number is not 6.
    #[error("a position starts with 6, the number of pits a side, but this starts with {0}")]
    WrongSize(u8),
    /// There are more seeds than [`Position::MAX_SEEDS`].
    #[error("the position has {0} seeds, and the most allowed is 72")]
    TooManySeeds(u32),
}

/// The seeds on the board and the side to move.
///
/// A position is always valid: it holds at most [`Position::MAX_SEEDS`], and either both rows
/// have seeds or the game is over and both are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) holes: [u8; 14],
    /// The side to move. It is South once the game is over, so that equal boards compare equal.
    pub(super) turn: Side,
}

impl Position {
    /// The most seeds that a position may hold: six in each of twelve pits.
    pub const MAX_SEEDS: u8 = 72;

    /// The board at the start of a game.
    pub fn start(rules: Rules) -> Self {
        let mut holes = [rules.seeds.count(); 14];
        for &side in Side::ALL {
            holes[Hole::Store(side).index()] = 0;
        }
        Self { holes, turn: rules.first }
    }

    /// Creates a position from seed counts in the order of [`Hole::index`], and fails if there are
    /// too many seeds. If a row is empty the game is over, and the other row is swept into its
    /// owner's store.
    pub fn new(holes: [u8; 14], to_move: Side) -> Result<Self, PositionError> {
        let total = holes.iter().map(|&seeds| u32::from(seeds)).sum();
        if total > u32::from(Self::MAX_SEEDS) {
            return Err(PositionError::TooManySeeds(total));
        }
        let mut position = Self { holes, turn: to_move };
        position.sweep_if_over();
        Ok(position)
    }

    /// Seed counts in the order of [`Hole::index`].
    pub fn holes(&self) -> [u8; 14] {
        self.holes
    }

    /// The seeds in a pit or store.
    pub fn seeds(&self, hole: Hole) -> u8 {
        self.holes[hole.index()]
    }

    /// The seeds in a side's store.
    pub fn store(&self, side: Side) -> u8 {
        self.seeds(Hole::Store(side))
    }

    /// The seeds in a side's pits 1 to 6.
    pub fn row(&self, side: Side) -> [u8; 6] {
        Pit::ALL.map(|pit| self.seeds(Hole::Pit(side, pit)))
    }

    /// The seeds that are not yet in a store.
    pub fn seeds_in_play(&self) -> u8 {
        self.row_total(Side::South) + self.row_total(Side::North)
    }

    /// A side's store minus the other's.
    pub fn lead(&self, side: Side) -> i32 {
        i32::from(self.store(side)) - i32::from(self.store(!side))
    }

    /// Whether the side's store holds more than half of all the seeds, so that its win is certain.
    pub(crate) fn has_won(&self, side: Side) -> bool {
        self.lead(side) > i32::from(self.seeds_in_play())
    }

    /// The side to move, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Side> {
        (!self.is_over()).then_some(self.turn)
    }

    /// Whether every seed is in a store.
    pub fn is_over(&self) -> bool {
        self.row_total(Side::South) == 0
    }

    /// The mover's non-empty pits, from 1 to 6.
    pub fn legal_moves(&self) -> impl Iterator<Item = Pit> + use<> {
        let row = self.row(self.turn);
        Pit::ALL.into_iter().filter(move |pit| row[pit.index()] > 0)
    }

    /// The same position with the two players exchanged.
    pub fn mirrored(&self) -> Self {
        let mut holes = self.holes;
        holes.rotate_left(7);
        Self { holes, turn: if self.is_over() { self.turn } else { !self.turn } }
    }

    /// The side to move, or South once the game is over.
    pub(crate) fn mover(&self) -> Side {
        self.turn
    }

    /// The seeds in all of the pits and both stores.
    pub(crate) fn total_seeds(&self) -> u8 {
        self.holes.iter().sum()
    }

    pub(crate) fn row_total(&self, side: Side) -> u8 {
        self.row(side).iter().sum()
    }

    /// If a row is empty, ends the game by moving the other row's seeds to its owner's store.
    /// Returns that side and the number of seeds moved.
    pub(super) fn sweep_if_over(&mut self) -> Option<(Side, u8)> {
        let sweeper = !*Side::ALL.iter().find(|&&side| self.row_total(side) == 0)?;
        let swept = self.row_total(sweeper);
        for pit in Pit::ALL {
            self.holes[Hole::Pit(sweeper, pit).index()] = 0;
        }
        self.holes[Hole::Store(sweeper).index()] += swept;
        self.turn = Side::South;
        Some((sweeper, swept))
    }
}
