//! A board that is being typed in, and so may not be a position yet.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Hole, Position, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// In the order of [`crate::rules::Hole::index`].
    pub counts: [u8; 14],
    pub to_move: Side,
    pub variant: Variant,
    /// The index of the hole where typing goes on.
    pub cursor: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooManySeeds,
    /// There are too many, and this store has more than half. It may have taken a pit's digit.
    SwollenStore(Side),
    EmptyRow,
}

impl Draft {
    pub fn of(game: &Game) -> Self {
        let position = game.position();
        Self {
            counts: position.holes(),
            to_move: position.mover(),
            variant: game.variant(),
            cursor: 0,
        }
    }

    pub fn total(&self) -> u32 {
        self.counts.iter().map(|&count| u32::from(count)).sum()
    }

    fn excess(&self) -> Flaw {
        let is_swollen =
            |&side: &Side| self.counts[Hole::Store(side).index()] > Position::MAX_SEEDS / 2;
        Side::ALL.iter().copied().find(is_swollen).map_or(Flaw::TooManySeeds, Flaw::SwollenStore)
    }

    pub fn game(&self) -> Result<Game, Flaw> {
        let position = Position::new(self.counts, self.to_move).map_err(|_| self.excess())?;
        if position.is_over() {
            Err(Flaw::EmptyRow)
        } else {
            Ok(Game::set_up(position, self.variant))
        }
    }
}

/// The game under another variant if its moves still lead to the same position, and otherwise
/// that position alone.
pub(crate) fn with_variant(game: &Game, variant: Variant) -> Game {
    let replayed = Game::set_up(game.start(), variant).then(game.pits());
    if replayed.position() == game.position() {
        replayed
    } else {
        Game::set_up(game.position(), variant)
    }
}
