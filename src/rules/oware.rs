//! Oware's own rules: what the last seed does, and when the game ends. These are the abapa rules.
//! A repetition depends on the earlier moves, so [`Game`](super::Game) detects it.

use super::{Chain, Ending, Hole, Landing, Pit, Position, Side};

/// Makes any capture that the seed in `last` earns, and returns what that seed did.
pub(super) fn land(board: &mut Position, last: Hole) -> Landing {
    let mover = board.turn;
    let last = match last {
        Hole::Pit(owner, pit) if owner != mover => pit,
        _ => return Landing::Plain,
    };
    let row = board.row(!mover);
    let backwards = Pit::ALL[..=last.index()].iter().rev();
    let Some(&first) = backwards.take_while(|pit| matches!(row[pit.index()], 2 | 3)).last() else {
        return Landing::Plain;
    };
    let pits = Chain { owner: !mover, first, last };
    if pits.holes().map(|pit| board.seeds(pit)).sum::<u8>() == board.row_total(!mover) {
        return Landing::GrandSlam(pits);
    }
    Landing::Take { pits, seeds: board.move_to_store(pits.holes(), mover) }
}

pub(super) fn ending(board: &Position) -> Option<Ending> {
    let goal = seeds_to_win(board.total_seeds());
    if let Some(&winner) = Side::ALL.iter().find(|&&side| board.store(side) >= goal) {
        Some(Ending::Majority(winner))
    } else if board.row_total(board.turn) == 0 {
        Some(Ending::EmptyRow)
    } else {
        board.legal_moves().next().is_none().then_some(Ending::CannotFeed)
    }
}

/// The store that ends the game: 25, or more than half on a board with more seeds than usual.
pub(crate) fn seeds_to_win(total_seeds: u8) -> u8 {
    (total_seeds / 2 + 1).max(25)
}
