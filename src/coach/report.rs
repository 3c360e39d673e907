//! What the record keeps of a review. These shapes are stored, so their spelling is a promise.

use serde::{Deserialize, Serialize};

use super::{
    lessons::{self, Diagram},
    puzzle::Theme,
    reason::Reason,
};
use crate::rules::keywords;

keywords! {
    /// The kinds of mistake that the history counts.
    Fault, "the kind of mistake" {
        FreeTurnMissed = "free-turn",
        FreeTurnAllowed = "free-turn-allowed",
        CaptureMissed = "capture-missed",
        CaptureAllowed = "capture-allowed",
        FedOtherRow = "fed",
        Ending = "ending",
        /// The cost shows only later.
        #[default]
        Deep = "deep",
    }
}

impl Fault {
    /// The tip that helps with it.
    pub fn tip(self) -> Diagram {
        match self {
            Self::FreeTurnMissed => lessons::NEAREST_FIRST,
            Self::FreeTurnAllowed => lessons::COUNT_FIRST,
            Self::CaptureMissed | Self::CaptureAllowed => lessons::EMPTY_PITS,
            Self::FedOtherRow => lessons::BIG_PILE,
            Self::Ending | Self::Deep => lessons::COUNT_THE_ENDING,
        }
    }

    /// The puzzles that train it.
    pub fn theme(self) -> Theme {
        match self {
            Self::FreeTurnMissed | Self::FreeTurnAllowed => Theme::Chain,
            Self::CaptureMissed => Theme::Capture,
            Self::CaptureAllowed => Theme::Defence,
            Self::FedOtherRow | Self::Ending | Self::Deep => Theme::Ending,
        }
    }
}

impl From<Reason> for Fault {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::RunMissed { .. } => Self::FreeTurnMissed,
            Reason::RunAllowed { .. } => Self::FreeTurnAllowed,
            Reason::CaptureMissed { .. } => Self::CaptureMissed,
            Reason::CaptureAllowed { .. } => Self::CaptureAllowed,
            Reason::FedOtherRow { .. } => Self::FedOtherRow,
            Reason::RowEmptied { .. } | Reason::SweepMissed { .. } => Self::Ending,
            Reason::Deep => Self::Deep,
        }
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
