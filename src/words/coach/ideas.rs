//! The ideas' names, and what the history says of them.

use crate::{coach::idea::Idea, record::habits::Habit};

pub fn name(idea: Idea) -> &'static str {
    match idea {
        Idea::CountToTheStore => "Count to the store",
        Idea::NearestFirst => "Nearest first",
        Idea::SpoilTheirFreeTurn => "Spoil their free turn",
        Idea::TakeThePile => "Take the pile",
        Idea::GuardThePile => "Guard the pile",
        Idea::GoRound => "Go round",
        Idea::KeepSeedsAtHome => "Keep seeds at home",
        Idea::StarveThem => "Starve them",
        Idea::GoOutAhead => "Go out ahead",
        Idea::RideTheRelay => "Ride the relay",
        Idea::BlockTheirRelay => "Block their relay",
    }
}

/// What to do before each move.
pub fn habit(idea: Idea) -> &'static str {
    match idea {
        Idea::CountToTheStore => "Before each move, look for a pit that ends in your store.",
        Idea::NearestFirst => "With several free turns, begin with the one nearest your store.",
        Idea::SpoilTheirFreeTurn => "Count their pits too. One seed can spoil a free turn.",
        Idea::TakeThePile => "Look at your empty pits first. Can any move end in one?",
        Idea::GuardThePile => {
            "Check each pile of yours that faces an empty pit. Can they reach it?"
        }
        Idea::GoRound => "Count a big pile all the way round. It may come back to an empty pit.",
        Idea::KeepSeedsAtHome => "Seeds that you sow past your store may never come back.",
        Idea::StarveThem => "When their row is nearly empty, give it nothing.",
        Idea::GoOutAhead => "Near the end, count who would win if your row were empty.",
        Idea::RideTheRelay => "Follow each pit's lifts to see which one ends in your store.",
        Idea::BlockTheirRelay => "Before you end your turn, look for a long relay of theirs.",
    }
}

pub fn work_on(idea: Idea) -> String {
    format!("Work on this next: {}", name(idea))
}

/// Whether it is getting better.
pub fn trend(habit: Habit) -> String {
    let lately = format!("In your latest games you missed it {}.", times(habit.lately));
    match habit.before {
        None => format!("{lately} Play a few more to see it change."),
        Some(before) if habit.lately < before => {
            format!("Getting better! {lately} Before that it was {}.", times(before))
        }
        Some(before) if habit.lately > before => {
            format!("Not better yet. {lately} Before that it was {}.", times(before))
        }
        Some(_) => format!("No change yet. {lately}"),
    }
}

fn times(count: usize) -> String {
    match count {
        0 => "not once".to_owned(),
        1 => "once".to_owned(),
        _ => format!("{count} times"),
    }
}
