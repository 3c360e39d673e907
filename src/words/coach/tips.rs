//! The captions of the tips and of the opening guide.

use super::{caption::Caption, ideas};
use crate::{
    coach::{idea::Idea, lessons::Topic},
    say,
};

/// Returns `None` if the topic is a rule.
pub(super) fn caption(topic: Topic) -> Option<Caption> {
    let name = ideas::name;
    let (title, text, moral) = match topic {
        Topic::CountFirst => (
            name(Idea::CountToTheStore),
            say!("tip-count-first-text"),
            say!("tip-count-first-moral"),
        ),
        Topic::NearestFirst => (
            name(Idea::NearestFirst),
            say!("tip-nearest-first-text"),
            say!("tip-nearest-first-moral"),
        ),
        Topic::SpoilTheirFreeTurn => (
            name(Idea::SpoilTheirFreeTurn),
            say!("tip-spoil-their-free-turn-text"),
            say!("tip-spoil-their-free-turn-moral"),
        ),
        Topic::EmptyPits => {
            (name(Idea::TakeThePile), say!("tip-empty-pits-text"), say!("tip-empty-pits-moral"))
        }
        Topic::BigPile => {
            (name(Idea::GuardThePile), say!("tip-big-pile-text"), say!("tip-big-pile-moral"))
        }
        Topic::GoRound => {
            (name(Idea::GoRound), say!("tip-go-round-text"), say!("tip-go-round-moral"))
        }
        Topic::KeepSeedsAtHome => (
            name(Idea::KeepSeedsAtHome),
            say!("tip-keep-seeds-at-home-text"),
            say!("tip-keep-seeds-at-home-moral"),
        ),
        Topic::CountTheEnding => (
            name(Idea::StarveThem),
            say!("tip-count-the-ending-text"),
            say!("tip-count-the-ending-moral"),
        ),
        Topic::GoOutAhead => {
            (name(Idea::GoOutAhead), say!("tip-go-out-ahead-text"), say!("tip-go-out-ahead-moral"))
        }
        Topic::RideTheRelay => (
            name(Idea::RideTheRelay),
            say!("tip-ride-the-relay-text"),
            say!("tip-ride-the-relay-moral"),
        ),
        Topic::BlockTheirRelay => (
            name(Idea::BlockTheirRelay),
            say!("tip-block-their-relay-text"),
            say!("tip-block-their-relay-moral"),
        ),
        Topic::OpenWithThree => (
            say!("tip-open-with-three"),
            say!("tip-open-with-three-text"),
            say!("tip-open-with-three-moral"),
        ),
        Topic::FirstTurn => {
            (say!("tip-first-turn"), say!("tip-first-turn-text"), say!("tip-first-turn-moral"))
        }
        Topic::AfterBestReply => (
            say!("tip-after-best-reply"),
            say!("tip-after-best-reply-text"),
            say!("tip-after-best-reply-moral"),
        ),
        Topic::AfterLooseReply => (
            say!("tip-after-loose-reply"),
            say!("tip-after-loose-reply-text"),
            say!("tip-after-loose-reply-moral"),
        ),
        Topic::AgainstThreeSix => (
            say!("tip-against-three-six"),
            say!("tip-against-three-six-text"),
            say!("tip-against-three-six-moral"),
        ),
        Topic::AgainstThreeFour => (
            say!("tip-against-three-four"),
            say!("tip-against-three-four-text"),
            say!("tip-against-three-four-moral"),
        ),
        Topic::AgainstSix => {
            (say!("tip-against-six"), say!("tip-against-six-text"), say!("tip-against-six-moral"))
        }
        Topic::AgainstFour => (
            say!("tip-against-four"),
            say!("tip-against-four-text"),
            say!("tip-against-four-moral"),
        ),
        Topic::SixSeedsFirst => (
            say!("tip-six-seeds-first"),
            say!("tip-six-seeds-first-text"),
            say!("tip-six-seeds-first-moral"),
        ),
        Topic::SixSeedsSecond => (
            say!("tip-six-seeds-second"),
            say!("tip-six-seeds-second-text"),
            say!("tip-six-seeds-second-moral"),
        ),
        Topic::TakeTwoOrThree => (
            name(Idea::TakeTwoOrThree),
            say!("tip-take-two-or-three-text"),
            say!("tip-take-two-or-three-moral"),
        ),
        Topic::TakeAChain => {
            (name(Idea::TakeAChain), say!("tip-take-a-chain-text"), say!("tip-take-a-chain-moral"))
        }
        Topic::GuardOnesAndTwos => (
            name(Idea::GuardOnesAndTwos),
            say!("tip-guard-ones-and-twos-text"),
            say!("tip-guard-ones-and-twos-moral"),
        ),
        Topic::TakeAim => {
            (name(Idea::TakeAim), say!("tip-take-aim-text"), say!("tip-take-aim-moral"))
        }
        Topic::BuildABigPit => (
            name(Idea::BuildABigPit),
            say!("tip-build-a-big-pit-text"),
            say!("tip-build-a-big-pit-moral"),
        ),
        Topic::KeepMovesInHand => (
            name(Idea::KeepMovesInHand),
            say!("tip-keep-moves-in-hand-text"),
            say!("tip-keep-moves-in-hand-moral"),
        ),
        _ => return None,
    };
    Some(Caption { title, text, moral })
}
