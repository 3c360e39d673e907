//! A challenge: the line that goes with its link, and how an attempt compares.

use std::cmp::Ordering;

use super::{opponents, seeds};
use crate::{
    game::{challenge::Challenge, outcome::Outcome},
    rules::{Game, Side},
};

pub const SEND: &str = "Challenge a friend";
pub const HOW_IT_WORKS: &str = "Your friend gets the same board and the same opponent.";
pub const CHECKING: &str = "Checking your friend's game…";
pub const ASK_TO_TAKE: &str = "Take the challenge?";
pub const TAKE: &str = "Take the challenge";
pub const OWN: &str = "This is your own challenge, as your friend will see it.";
pub const LEAVE: &str = "New game";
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

/// The fuller store wins a challenge, so that is the one number to tell.
fn stored(game: &Game) -> u8 {
    game.position().store(Side::South)
}

/// Before the first move of an attempt.
pub fn greeting(challenge: &Challenge) -> String {
    format!("Your friend got {}. Can you get more?", seeds(stored(&challenge.game)))
}

/// Where taking it would lose a game.
pub fn question(challenge: &Challenge) -> String {
    let level = opponents::level(challenge.level);
    let theirs = seeds(stored(&challenge.game));
    format!("Your friend got {theirs} against {level}. {}", opponents::ABANDON_TEXT)
}

pub fn label(challenge: &Challenge, attempt: &Game) -> String {
    let theirs = stored(&challenge.game);
    if attempt.position().is_over() {
        format!("Challenge: you {}, friend {theirs}", stored(attempt))
    } else {
        format!("Challenge: beat {theirs}")
    }
}

pub fn verdict(attempt: Ordering) -> &'static str {
    match attempt {
        Ordering::Greater => "You got more than your friend!",
        Ordering::Equal => "You matched your friend.",
        Ordering::Less => "Your friend got more.",
    }
}

pub fn replay(whose: &str, game: &Game) -> String {
    format!("{whose}: {}", seeds(stored(game)))
}
