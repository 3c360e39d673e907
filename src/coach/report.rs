//! What the record keeps of a review. These shapes are stored, so their spelling is a promise.

use serde::{Deserialize, Serialize};

use super::idea::Idea;

/// A proven mistake or blunder that has an idea to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The move's, in its game.
    pub index: usize,
    pub idea: Idea,
    /// Whether a person could find the better move by counting. Practice sets only these.
    pub visible: bool,
}

/// How one side played one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// From 0 to 100. `None` if the player had too few choices.
    pub accuracy: Option<u8>,
    pub mistakes: Vec<Mistake>,
}
