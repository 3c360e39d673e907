//! The state of the board between moves.

use std::mem;

use super::{BySide, Hole, Pit, Rules, Side, Variant};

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
/// A position is always valid: it holds at most [`Position::MAX_SEEDS`], and either the mover
/// has a legal move, or the game is over and both rows are empty.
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

    /// Creates a position of Kalah from seed counts in the order of [`Hole::index`], and fails if
    /// there are too many seeds. If a row is empty the game is over, and the other row is swept
    /// into its owner's store.
    pub fn new(holes: [u8; 14], to_move: Side) -> Result<Self, PositionError> {
        Self::new_by(holes, to_move, Variant::Standard)
    }

    /// Like [`Position::new`], but the rules of `variant` decide whether the game is over.
    pub fn new_by(holes: [u8; 14], to_move: Side, variant: Variant) -> Result<Self, PositionError> {
        let total = holes.iter().map(|&seeds| u32::from(seeds)).sum();
        if total > u32::from(Self::MAX_SEEDS) {
            return Err(PositionError::TooManySeeds(total));
        }
        Ok(Self { holes, turn: to_move }.swept_if_over(variant))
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
        self.row(self.turn) == [0; 6] && self.row(!self.turn) == [0; 6]
    }

    /// The pits that the mover may play, from 1 to 6.
    pub fn legal_moves(&self) -> impl Iterator<Item = Pit> + use<> {
        let position = *self;
        Pit::ALL.into_iter().filter(move |&pit| position.check(pit).is_ok())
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

    /// The same board with `side` to move, which is how that side's threats are found. If it has no
    /// legal move, the game is over.
    pub(crate) fn with_mover(self, side: Side) -> Self {
        let mut position = Self { turn: side, ..self };
        if position.legal_moves().next().is_none() {
            position.sweep();
        }
        position
    }

    pub(super) fn swept_if_over(mut self, variant: Variant) -> Self {
        if self.ending_by(variant).is_some() {
            self.sweep();
        }
        self
    }

    /// Ends the game by moving each row's seeds to its owner's store. Returns how many each had.
    pub(super) fn sweep(&mut self) -> BySide<u8> {
        self.turn = Side::South;
        BySide::from_fn(|side| self.move_to_store(Pit::ALL.map(|pit| Hole::Pit(side, pit)), side))
    }

    /// Empties `pits` into a side's store, and returns the number of seeds moved.
    pub(super) fn move_to_store(&mut self, pits: impl IntoIterator<Item = Hole>, side: Side) -> u8 {
        let seeds = pits.into_iter().map(|pit| mem::take(&mut self.holes[pit.index()])).sum();
        self.holes[Hole::Store(side).index()] += seeds;
        seeds
    }
}
