//! What the record keeps of a review. These shapes are stored, so their spelling is a promise.

use serde::{Deserialize, Serialize};

use crate::rules::keywords;

keywords! {
    /// The kinds of mistake that the history counts.
    Fault, "the kind of mistake" {
        FreeTurnMissed = "free-turn",
        CaptureMissed = "capture-missed",
        CaptureAllowed = "capture-allowed",
        FedOtherRow = "fed",
        Ending = "ending",
        /// The cost shows only later.
        #[default]
        Deep = "deep",
    }
}

/// A proven mistake or blunder: the index of the move, and its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake(pub usize, pub Fault);

/// How one side played one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// From 0 to 100. `None` if too few of the player's choices could be proven.
    pub accuracy: Option<u8>,
    pub mistakes: Vec<Mistake>,
}
