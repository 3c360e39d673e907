//! The kinds of mistake that the history counts.

use crate::coach::report::Fault;

pub fn name(fault: Fault) -> &'static str {
    match fault {
        Fault::FreeTurnMissed => "Missing free turns",
        Fault::FreeTurnAllowed => "Giving away free turns",
        Fault::CaptureMissed => "Missing captures",
        Fault::CaptureAllowed => "Allowing captures",
        Fault::FedOtherRow => "Feeding the other row",
        Fault::Ending => "Miscounting the ending",
        Fault::Deep => "Mistakes that show only later",
    }
}

/// A habit that prevents it.
pub fn advice(fault: Fault) -> &'static str {
    match fault {
        Fault::FreeTurnMissed => {
            "Before each move, count which pits end in your store. Play the nearest one first."
        }
        Fault::FreeTurnAllowed => {
            "Count your opponent's pits too. One seed more or less can give them a free turn."
        }
        Fault::CaptureMissed => "Look at your empty pits first. Can any move end in one?",
        Fault::CaptureAllowed => {
            "Before you sow, check each pile of yours that faces an empty pit. Can it be reached?"
        }
        Fault::FedOtherRow => "Seeds that you sow past your store may never come back. Count them.",
        Fault::Ending => {
            "Late in the game, make small moves that stay in your row, so that it lasts."
        }
        Fault::Deep => "These are hard for anyone. Play out both lines in the review, and compare.",
    }
}
