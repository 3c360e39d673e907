//! The ideas that the coach teaches. Their keywords are saved in the record, so they must not
//! change.

use super::{
    lessons::{self, Diagram},
    oware,
    theme::Theme,
};
use crate::rules::{Variant, keywords};

keywords! {
    /// A tactical or strategic idea that a player can look for. Each has a name and a tip.
    Idea, "the idea" {
        #[default]
        CountToTheStore = "count",
        NearestFirst = "nearest",
        SpoilTheirFreeTurn = "spoil",
        TakeThePile = "take",
        GuardThePile = "guard",
        GoRound = "round",
        KeepSeedsAtHome = "home",
        StarveThem = "starve",
        GoOutAhead = "out",
        RideTheRelay = "relay",
        BlockTheirRelay = "block",
        TakeTwoOrThree = "two-or-three",
        TakeAChain = "take-chain",
        GuardOnesAndTwos = "ones-and-twos",
        TakeAim = "aim",
        BuildABigPit = "big-pit",
        KeepMovesInHand = "in-hand",
    }
}

impl Idea {
    pub fn tip(self) -> Diagram {
        match self {
            Self::CountToTheStore => lessons::COUNT_FIRST,
            Self::NearestFirst => lessons::NEAREST_FIRST,
            Self::SpoilTheirFreeTurn => lessons::SPOIL_THEIR_FREE_TURN,
            Self::TakeThePile => lessons::EMPTY_PITS,
            Self::GuardThePile => lessons::BIG_PILE,
            Self::GoRound => lessons::GO_ROUND,
            Self::KeepSeedsAtHome => lessons::KEEP_SEEDS_AT_HOME,
            Self::StarveThem => lessons::COUNT_THE_ENDING,
            Self::GoOutAhead => lessons::GO_OUT_AHEAD,
            Self::RideTheRelay => lessons::RIDE_THE_RELAY,
            Self::BlockTheirRelay => lessons::BLOCK_THEIR_RELAY,
            Self::TakeTwoOrThree => oware::lessons::TAKE_TWO_OR_THREE,
            Self::TakeAChain => oware::lessons::TAKE_A_CHAIN,
            Self::GuardOnesAndTwos => oware::lessons::GUARD_ONES_AND_TWOS,
            Self::TakeAim => oware::lessons::TAKE_AIM,
            Self::BuildABigPit => oware::lessons::BUILD_A_BIG_PIT,
            Self::KeepMovesInHand => oware::lessons::KEEP_MOVES_IN_HAND,
        }
    }

    /// The rules under which the idea is taught.
    pub fn variant(self) -> Variant {
        self.tip().variant
    }

    pub(crate) fn theme(self) -> Theme {
        match self {
            Self::CountToTheStore | Self::NearestFirst | Self::RideTheRelay => Theme::Chain,
            Self::TakeThePile | Self::GoRound => Theme::Capture,
            Self::SpoilTheirFreeTurn | Self::GuardThePile | Self::BlockTheirRelay => Theme::Defence,
            Self::KeepSeedsAtHome | Self::StarveThem | Self::GoOutAhead => Theme::Ending,
            Self::TakeTwoOrThree
            | Self::TakeAChain
            | Self::GuardOnesAndTwos
            | Self::TakeAim
            | Self::BuildABigPit
            | Self::KeepMovesInHand => Theme::Oware,
        }
    }
}
