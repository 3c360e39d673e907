//! A challenge: the line that goes with its link, and how an attempt compares.

use std::cmp::Ordering;

use super::opponents;
use crate::{
    game::{challenge::Challenge, outcome::Outcome},
    rules::{Game, Side},
};

pub const SEND: &str = "Challenge a friend";
pub const HOW_IT_WORKS: &str = "Your friend gets the same board and the same opponent.";
pub const CHECKING: &str = "Checking the challenger's game…";
pub const TAKE: [&str; 3] = ["Take the challenge?", opponents::ABANDON_TEXT, "Take the challenge"];
pub const YOU: &str = "Your game";
pub const CHALLENGER: &str = "Their game";

/// The player's store comes first.
pub fn score(game: &Game) -> String {
    format!("{}–{}", game.position().store(Side::South), game.position().store(Side::North))
}

/// What the challenger says.
pub fn message(challenge: &Challenge) -> String {
    let level = opponents::level(challenge.level);
    let score = score(&challenge.game);
    match challenge.as_played().outcome() {
        Some(Outcome::Win) => format!("I beat {level} {score}. Can you do better?"),
        Some(Outcome::Loss) => format!("I lost to {level} {score}. Can you do better?"),
        _ => format!("I drew with {level} {score}. Can you do better?"),
    }
}

/// Before the first move of an attempt.
pub fn greeting(challenge: &Challenge) -> String {
    let score = score(&challenge.game);
    match challenge.as_played().outcome() {
        Some(Outcome::Win) => format!("The challenger won {score}. Can you do better?"),
        Some(Outcome::Loss) => format!("The challenger lost {score}. Can you do better?"),
        _ => format!("The challenger drew {score}. Can you do better?"),
    }
}

pub fn to_beat(challenge: &Challenge) -> String {
    format!("Challenge: beat {}", score(&challenge.game))
}

pub fn verdict(attempt: Ordering) -> &'static str {
    match attempt {
        Ordering::Greater => "You did better than the challenger!",
        Ordering::Equal => "You matched the challenger.",
        Ordering::Less => "The challenger did better.",
    }
}

pub fn replay(whose: &str, game: &Game) -> String {
    format!("{whose}: {}", score(game))
}
