//! The summary of a review that is saved in the record. These types are stored, so their field
//! names must not change.

use serde::{Deserialize, Serialize};

use super::idea::Idea;

/// A mistake or blunder that missed an [`Idea`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The index of the move in its game.
    pub index: usize,
    pub idea: Idea,
    /// Whether a person could find the better move by counting. Only such mistakes are used for
    /// practice.
    pub visible: bool,
}

/// A summary of how well one side played one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// From 0 to 100, or `None` if the player had too few unforced moves.
    pub accuracy: Option<u8>,
    pub mistakes: Vec<Mistake>,
}
