//! The board in the board editor, which may not be a valid position yet.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Hole, Position, Side, Variant};

/// The seed counts and options that the player has entered so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The seeds in each hole, in the order of [`Hole::index`].
    pub counts: [u8; 14],
    pub to_move: Side,
    pub variant: Variant,
    /// The index of the hole that the next key edits.
    pub cursor: usize,
}

/// The reason why a draft is not a playable position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftError {
    TooManySeeds,
    /// There are too many seeds, and this side's store has more than half of the maximum. A digit
    /// that was meant for the next pit may have gone into the store's count.
    OverfullStore(Side),
    /// The game would already be over.
    GameOver,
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

    /// The flaw to report when the draft has too many seeds.
    fn too_many_seeds(&self) -> DraftError {
        let is_overfull =
            |&side: &Side| self.counts[Hole::Store(side).index()] > Position::MAX_SEEDS / 2;
        Side::ALL
            .iter()
            .copied()
            .find(is_overfull)
            .map_or(DraftError::TooManySeeds, DraftError::OverfullStore)
    }

    /// A game that starts from this board.
    pub fn game(&self) -> Result<Game, DraftError> {
        let position = Position::new_by(self.counts, self.to_move, self.variant)
            .map_err(|_| self.too_many_seeds())?;
        if position.is_over() {
            Err(DraftError::GameOver)
        } else {
            Ok(Game::set_up(position, self.variant))
        }
    }
}

/// Converts a game to another variant. The moves are kept if they still lead to the same position.
/// Otherwise the new game starts from that position, with no moves.
pub(crate) fn with_variant(game: &Game, variant: Variant) -> Game {
    let replayed = Game::set_up(game.start(), variant).then(game.pits());
    if replayed.position() == game.position() {
        replayed
    } else {
        Game::set_up(game.position(), variant)
    }
}
