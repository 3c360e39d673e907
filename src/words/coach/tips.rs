//! The words round each tip, and each board of the opening guide.

use super::{ideas, lessons::Caption};
use crate::coach::{idea::Idea, lessons::Topic};

/// `None` for a rule.
pub(super) fn caption(topic: Topic) -> Option<Caption> {
    let name = ideas::name;
    let (title, text, moral) = match topic {
        Topic::CountFirst => (
            name(Idea::CountToTheStore),
            "Count the steps from each pit to your store. A pit with just that many seeds gives \
             you a free turn. Look for one before anything else.",
            "The last seed landed in your store, so you go again. No other move wins here.",
        ),
        Topic::NearestFirst => (
            name(Idea::NearestFirst),
            "With several free turns, begin with the one nearest your store. A farther one would \
             drop a seed into the nearer pits, and spoil them.",
            "Free turn after free turn! Starting anywhere else throws the win away.",
        ),
        Topic::SpoilTheirFreeTurn => (
            name(Idea::SpoilTheirFreeTurn),
            "Count their pits too. If one is ready to end in their store, drop a seed into it. \
             Then it goes too far.",
            "Their pit now holds a seed too many. No other move wins here.",
        ),
        Topic::EmptyPits => (
            name(Idea::TakeThePile),
            "Your empty pits are traps. Find one with a pile across from it. Then look for a move \
             that ends there.",
            "They left a pile facing your empty pit. No other move wins here.",
        ),
        Topic::BigPile => (
            name(Idea::GuardThePile),
            "Their empty pits are traps too, and a big pile makes a target. Move it if they can \
             reach the pit across. Sowing it feeds their row, so weigh that gift against what it saves.",
            "That gave some seeds away, but the whole pile was about to go. Every other move loses.",
        ),
        Topic::GoRound => (
            name(Idea::GoRound),
            "A big pile can go round the board and come back to an empty pit of yours. On the way \
             it drops a seed across from that pit, so there is always something to take.",
            "Thirteen seeds always come back to the pit that they left. No other move wins here.",
        ),
        Topic::KeepSeedsAtHome => (
            name(Idea::KeepSeedsAtHome),
            "Seeds in your row at the end are yours. So make small moves that stay on your side, \
             and leave a pile alone while it is safe.",
            "Your pile stays at home, and they must move. No other move wins here.",
        ),
        Topic::CountTheEnding => (
            name(Idea::StarveThem),
            "When their row is nearly empty, give it nothing. They must play their last seeds, and \
             you sweep up all of yours. That can be worth more than a seed in the store.",
            "Now they must empty their row, and you sweep up yours to win. Pit 6 would have lost.",
        ),
        Topic::GoOutAhead => (
            name(Idea::GoOutAhead),
            "Emptying your row hands them all of theirs, so count first. If you would still have \
             more, end the game before they can catch up.",
            "They sweep up their row, but it is not enough. Any other start loses.",
        ),
        Topic::RideTheRelay => (
            name(Idea::RideTheRelay),
            "In avalanche, a last seed that lands among others lifts them and goes on. Follow the \
             lifts of each pit. Choose one that stops in your store.",
            "The relay came home, so you go again. No other move wins here.",
        ),
        Topic::BlockTheirRelay => (
            name(Idea::BlockTheirRelay),
            "In avalanche, one long turn can win the game. Before you end yours, look for a relay \
             of theirs that stops in their store. A single seed can break it.",
            "Their relay no longer comes home. No other move wins here.",
        ),
        Topic::OpenWithThree => (
            "Open with pit 3",
            "Pit 3 gives a free turn at once. Follow it with pit 6, and with best play on both \
             sides you win by 8. No other opening does as well.",
            "Two seeds stored, and two empty pits ready to capture with.",
        ),
        Topic::FirstTurn => (
            "Your first turn: 3, then 6",
            "Take the free turn, then empty pit 6. Your pit 2 now ends there, and threatens to \
             capture the five seeds across.",
            "With best play, you win by 8.",
        ),
        Topic::AfterBestReply => (
            "If they answer 2, then 1",
            "That is the best reply: it moves the pile that you threatened. Sow pit 4, which \
             stores a seed and puts one in pit 6 for a free turn later.",
            "With best play, you still win by 8.",
        ),
        Topic::AfterLooseReply => (
            "If they leave the pile",
            "Here they answered 2, then 5. Your pit 2 now holds five seeds, for a free turn. Take \
             another from pit 6, then capture with pit 1.",
            "Eight seeds in one turn. With best play, you win by 12.",
        ),
        Topic::AgainstThreeSix => (
            "Against 3, then 6",
            "This is the strongest start, and it threatens your pit 1. Take the free turn from pit \
             2, then move the pile out of pit 1.",
            "Nothing does better, so wait for a slip: perfect play beats you by 8.",
        ),
        Topic::AgainstThreeFour => (
            "Against 3, then 4",
            "You have two free turns. Take pit 3 first, as it is nearer your store, then pit 2. \
             Finish by emptying pit 6.",
            "Three seeds stored. It is close: perfect play beats you by 2.",
        ),
        Topic::AgainstSix => (
            "Against 6",
            "Your pit 2 now holds five seeds, so the free turn is there and not in pit 3. Follow \
             it with pit 5.",
            "Nothing does better. Perfect play beats you by 4.",
        ),
        Topic::AgainstFour => (
            "Against 4",
            "They passed up their free turn. Take yours from pit 3, then sow pit 5.",
            "The edge is now yours. With best play, you win by 2.",
        ),
        _ => return None,
    };
    Some(Caption { title, text, moral })
}
