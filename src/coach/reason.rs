//! The reasons that the coach can give for a turn being good.

use serde::{Deserialize, Serialize};

use super::{
    idea::Idea,
    turn::{Turn, fed, free_turn_pits},
};
use crate::rules::Variant;

/// What a good turn achieves. Most reasons are a specific case of an [`Idea`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Reason {
    /// The turn earns one free turn.
    FreeTurn,
    /// The turn earns several free turns, which is called a run.
    Run,
    /// Several pits would give a free turn. The run starts with the one nearest the store, and
    /// later plays another of them.
    RunInOrder,
    /// The mover's next turn has more free turns.
    RunLater,
    /// The turn drops a seed in a pit that would have given the opponent a free turn.
    Spoils,
    /// The opponent's reply has fewer free turns.
    DeniesRun,
    /// The opponent's second turn has fewer free turns.
    DeniesRunLater,
    Captures,
    CapturesAfterFreeTurn,
    /// The move captures after passing through the opponent's row.
    GoesRound,
    /// The turn threatens a capture: the mover could capture if they moved again.
    Threatens,
    /// The mover captures next turn, though the threat is not yet on the board.
    CapturesLater,
    /// The turn removes an existing threat of capture.
    Rescues,
    /// Another move would expose a pile to capture.
    DeniesCapture,
    /// Another move would lose a pile in the opponent's second turn.
    DeniesCaptureLater,
    /// The turn drops no seed in the opponent's row.
    StaysHome,
    /// The turn drops fewer seeds in the opponent's row than another move does.
    FeedsLess,
    /// With best play, fewer seeds go to the opponent's row later in this turn or in the next.
    FeedsLessLater,
    /// The mover has seeds to sweep up at the end.
    Sweeps,
    /// The mover's row lasts longer, so the opponent sweeps up fewer seeds.
    Lasts,
    /// The turn adds nothing to the opponent's nearly empty row, which then runs out first.
    Starves,
    /// The mover soon empties their row, and wins.
    GoesOut,
    /// The turn stores more seeds by a relay.
    Relays,
    /// The move's relay ends in the store, for a free turn.
    RelaysHome,
    /// The mover's next turn stores more seeds by a relay.
    RelaysLater,
    /// The opponent's relay stores fewer seeds.
    DeniesRelay,
    /// In Oware, the move captures one pit of two or three.
    Takes,
    /// The move captures several pits.
    TakesChain,
    /// The move goes right round the board, and captures.
    TakesAfterLap,
    /// The move threatens to capture.
    Aims,
    /// The mover captures a little later, though the threat is not yet on the board.
    AimsLater,
    /// The move removes a threat to the mover's ones and twos.
    Guards,
    /// Another move would leave a one or a two where the opponent can reach it.
    LeavesNoTarget,
    /// Another move would lose seeds to a later capture.
    GuardsLater,
    /// The move keeps or adds to a pit that is large enough to go round, or nearly so.
    BuildsBigPit,
    /// The move leaves the mover more moves that stay in its own row.
    KeepsMoves,
    OnlyMove,
    /// Every move leads to the same score.
    AllTheSame,
    /// No simple reason was found: the gain appears only much later.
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
            Self::Relays | Self::RelaysHome | Self::RelaysLater => Idea::RideTheRelay,
            Self::DeniesRelay => Idea::BlockTheirRelay,
            Self::Takes => Idea::TakeTwoOrThree,
            Self::TakesChain => Idea::TakeAChain,
            Self::Aims | Self::AimsLater => Idea::TakeAim,
            Self::Guards | Self::LeavesNoTarget | Self::GuardsLater => Idea::GuardOnesAndTwos,
            Self::TakesAfterLap | Self::BuildsBigPit => Idea::BuildABigPit,
            Self::KeepsMoves => Idea::KeepMovesInHand,
            Self::OnlyMove | Self::AllTheSame | Self::Deep => return None,
        })
    }

    /// Whether the reason is about what the opponent could do after a worse move.
    pub(crate) fn is_defence(self) -> bool {
        matches!(
            self.idea(),
            Some(
                Idea::SpoilTheirFreeTurn
                    | Idea::GuardThePile
                    | Idea::BlockTheirRelay
                    | Idea::GuardOnesAndTwos
            )
        )
    }

    /// Whether the reason is a capture in the turn itself.
    pub(super) fn is_capture(self) -> bool {
        use Reason::{
            Captures, CapturesAfterFreeTurn, GoesRound, Takes, TakesAfterLap, TakesChain,
        };
        matches!(
            self,
            Captures | CapturesAfterFreeTurn | GoesRound | Takes | TakesChain | TakesAfterLap
        )
    }

    /// Classifies a turn that ends in a capture.
    pub(super) fn of_capture(turn: Turn) -> Self {
        match turn.free_turns() {
            0 if fed(turn.last) > 0 => Self::GoesRound,
            0 => Self::Captures,
            _ => Self::CapturesAfterFreeTurn,
        }
    }

    /// Classifies a turn that contains at least one free turn.
    pub(super) fn of_run(turn: Turn, variant: Variant) -> Self {
        let first = turn.first();
        let ready = free_turn_pits(first.before, variant);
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
