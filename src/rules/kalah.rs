//! Kalah's own rules: what the last seed does, and when the game ends.

use super::{Capture, Ending, Hole, Landing, Position, Side};

/// Makes any capture that the seed in `last` earns, and returns what that seed did.
pub(super) fn land(board: &mut Position, last: Hole, capture: Capture) -> Landing {
    let Hole::Pit(side, pit) = last else { return Landing::FreeTurn };
    if side != board.turn || board.seeds(last) > 1 || capture == Capture::None {
        return Landing::Plain;
    }
    let across = Hole::Pit(!side, pit.across());
    if board.seeds(across) == 0 && capture == Capture::Standard {
        return Landing::Empty(pit);
    }
    Landing::Capture { pit, seeds: board.move_to_store([last, across], side) }
}

pub(super) fn ending(board: &Position) -> Option<Ending> {
    Side::ALL.iter().any(|&side| board.row_total(side) == 0).then_some(Ending::EmptyRow)
}
