//! What a good turn does. Each reason is one way in which an [`Idea`] shows on a board.

use serde::{Deserialize, Serialize};

use super::{
    idea::Idea,
    turn::{Turn, fed, ready_pits},
};
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Reason {
    FreeTurn,
    /// Several free turns.
    Run,
    /// A run that begins with the ready pit nearest the store, and goes on to one that was ready too.
    RunInOrder,
    /// The mover's next turn has more free turns.
    RunLater,
    /// It drops a seed in a pit that would have given the opponent a free turn.
    Spoils,
    /// The reply has fewer free turns.
    DeniesRun,
    /// The turn after the reply has.
    DeniesRunLater,
    Captures,
    CapturesAfterFreeTurn,
    /// A capture by seeds that pass through the other row.
    GoesRound,
    /// The mover could capture if they moved again.
    Threatens,
    /// The mover captures next turn, in a way that is not yet on the board.
    CapturesLater,
    /// It ends a threat to capture that is on the board.
    Rescues,
    /// Another move would open a pile to capture.
    DeniesCapture,
    /// Another move would lose a pile in the turn after the reply.
    DeniesCaptureLater,
    /// It drops no seed in the other row.
    StaysHome,
    /// It drops fewer there.
    FeedsLess,
    /// Best play feeds less after it, in the rest of the turn or in the next.
    FeedsLessLater,
    /// The mover has seeds to sweep up at the end.
    Sweeps,
    /// The mover's row lasts longer, and the opponent sweeps up less.
    Lasts,
    /// It gives nothing to a thin row, which runs out first.
    Starves,
    /// The mover soon empties their row, and wins.
    GoesOut,
    /// A turn with a relay in it stores more.
    Relays,
    /// The mover's next turn is such a one.
    RelaysLater,
    /// The opponent's relay stores less.
    DeniesRelay,
    OnlyMove,
    /// Every move leads to the same score.
    AllTheSame,
    /// The gain shows only later.
    Deep,
}

impl Reason {
    pub fn idea(self) -> Option<Idea> {
        Some(match self {
            Self::FreeTurn | Self::Run | Self::RunLater => Idea::CountToTheStore,
            Self::RunInOrder => Idea::NearestFirst,
            Self::Spoils | Self::DeniesRun | Self::DeniesRunLater => Idea::SpoilTheirFreeTurn,
            Self::Captures
            | Self::CapturesAfterFreeTurn
            | Self::Threatens
            | Self::CapturesLater => Idea::TakeThePile,
            Self::GoesRound => Idea::GoRound,
            Self::Rescues | Self::DeniesCapture | Self::DeniesCaptureLater => Idea::GuardThePile,
            Self::StaysHome
            | Self::FeedsLess
            | Self::FeedsLessLater
            | Self::Sweeps
            | Self::Lasts => Idea::KeepSeedsAtHome,
            Self::Starves => Idea::StarveThem,
            Self::GoesOut => Idea::GoOutAhead,
            Self::Relays | Self::RelaysLater => Idea::RideTheRelay,
            Self::DeniesRelay => Idea::BlockTheirRelay,
            Self::OnlyMove | Self::AllTheSame | Self::Deep => return None,
        })
    }

    /// Whether it is about what the opponent can do after another move.
    pub(crate) fn is_defence(self) -> bool {
        matches!(
            self.idea(),
            Some(Idea::SpoilTheirFreeTurn | Idea::GuardThePile | Idea::BlockTheirRelay)
        )
    }

    /// For a turn that ends in a capture.
    pub(super) fn of_capture(turn: Turn) -> Self {
        match turn.free_turns() {
            0 if fed(turn.last) > 0 => Self::GoesRound,
            0 => Self::Captures,
            _ => Self::CapturesAfterFreeTurn,
        }
    }

    /// For a turn that has a free turn.
    pub(super) fn of_run(turn: Turn, variant: Variant) -> Self {
        let first = turn.first();
        let ready = ready_pits(first.before, variant);
        let mut later = turn.moves[1..].iter().filter(|it| it.goes_again());
        match turn.free_turns() {
            1 => Self::FreeTurn,
            _ if ready.last() == Some(&first.pit)
                && later.any(|it| it.pit != first.pit && ready.contains(&it.pit)) =>
            {
                Self::RunInOrder
            }
            _ => Self::Run,
        }
    }
}
