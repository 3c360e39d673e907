//! The names of the ideas, and the history page's advice about them.

use super::remark::Note;
use crate::{coach::idea::Idea, record::habits::Habit, say, words::paragraph};

pub fn name(idea: Idea) -> &'static str {
    match idea {
        Idea::CountToTheStore => say!("idea-count-to-the-store"),
        Idea::NearestFirst => say!("idea-nearest-first"),
        Idea::SpoilTheirFreeTurn => say!("idea-spoil-their-free-turn"),
        Idea::TakeThePile => say!("idea-take-the-pile"),
        Idea::GuardThePile => say!("idea-guard-the-pile"),
        Idea::GoRound => say!("idea-go-round"),
        Idea::KeepSeedsAtHome => say!("idea-keep-seeds-at-home"),
        Idea::StarveThem => say!("idea-starve-them"),
        Idea::GoOutAhead => say!("idea-go-out-ahead"),
        Idea::RideTheRelay => say!("idea-ride-the-relay"),
        Idea::BlockTheirRelay => say!("idea-block-their-relay"),
        Idea::TakeTwoOrThree => say!("idea-take-two-or-three"),
        Idea::TakeAChain => say!("idea-take-a-chain"),
        Idea::GuardOnesAndTwos => say!("idea-guard-ones-and-twos"),
        Idea::TakeAim => say!("idea-take-aim"),
        Idea::BuildABigPit => say!("idea-build-a-big-pit"),
        Idea::KeepMovesInHand => say!("idea-keep-moves-in-hand"),
    }
}

/// Advice on what to check before each move, so as not to miss the idea.
pub fn habit(idea: Idea) -> &'static str {
    match idea {
        Idea::CountToTheStore => say!("habit-count-to-the-store"),
        Idea::NearestFirst => say!("habit-nearest-first"),
        Idea::SpoilTheirFreeTurn => say!("habit-spoil-their-free-turn"),
        Idea::TakeThePile => say!("habit-take-the-pile"),
        Idea::GuardThePile => say!("habit-guard-the-pile"),
        Idea::GoRound => say!("habit-go-round"),
        Idea::KeepSeedsAtHome => say!("habit-keep-seeds-at-home"),
        Idea::StarveThem => say!("habit-starve-them"),
        Idea::GoOutAhead => say!("habit-go-out-ahead"),
        Idea::RideTheRelay => say!("habit-ride-the-relay"),
        Idea::BlockTheirRelay => say!("habit-block-their-relay"),
        Idea::TakeTwoOrThree => say!("habit-take-two-or-three"),
        Idea::TakeAChain => say!("habit-take-a-chain"),
        Idea::GuardOnesAndTwos => say!("habit-guard-ones-and-twos"),
        Idea::TakeAim => say!("habit-take-aim"),
        Idea::BuildABigPit => say!("habit-build-a-big-pit"),
        Idea::KeepMovesInHand => say!("habit-keep-moves-in-hand"),
    }
}

/// The idea's name, with its [`habit`].
pub fn note(idea: Idea) -> Note {
    Note { idea: Some(idea), ..Note::plain(habit(idea)) }
}

pub fn work_on(idea: Idea) -> String {
    say!("habit-next", idea = name(idea))
}

/// Says whether the player misses the idea less often than in earlier games.
pub fn trend(habit: Habit) -> String {
    let lately = say!("habit-lately", count = habit.lately);
    let earlier = |count: usize| say!("habit-before", count);
    match habit.before {
        None => paragraph(&[&lately, say!("habit-too-soon")]),
        Some(before) if habit.lately < before => {
            paragraph(&[say!("habit-better"), &lately, &earlier(before)])
        }
        Some(before) if habit.lately > before => {
            paragraph(&[say!("habit-worse"), &lately, &earlier(before)])
        }
        Some(_) => paragraph(&[say!("habit-same"), &lately]),
    }
}
