//! The text for challenges: the message sent with the link, and how an attempt compares.

use std::cmp::Ordering;

use super::{opponents, paragraph, seeds};
use crate::{
    game::{challenge::Challenge, outcome::Outcome},
    rules::{Game, Side},
    say,
};

/// The score, with the player's store first.
pub fn score(game: &Game) -> String {
    let end = game.position();
    say!("score", first = end.store(Side::South), last = end.store(Side::North))
}

/// The message that is shared with a challenge's link.
/// A loss has none, because it is no score to challenge anyone with.
pub fn message(challenge: &Challenge) -> Option<String> {
    let level = opponents::level(challenge.level);
    let score = score(&challenge.game);
    match Outcome::of(&challenge.game.position(), Side::South)? {
        Outcome::Win => Some(say!("challenge-won", level, score)),
        Outcome::Draw => Some(say!("challenge-drew", level, score)),
        Outcome::Loss => None,
    }
}

/// The message with which an attempt is sent back to the challenger.
pub fn answer_message(challenge: &Challenge, attempt: &Game) -> String {
    say!("challenge-answer", ours = stored(attempt), theirs = stored(&challenge.game))
}

/// The seeds in the player's store, which is the number that a challenge compares.
fn stored(game: &Game) -> u8 {
    game.position().store(Side::South)
}

/// The line shown before the first move of an attempt.
pub fn greeting(challenge: &Challenge) -> String {
    say!("challenge-greeting", count = stored(&challenge.game))
}

/// The question asked when taking a challenge would abandon a game under way.
pub fn question(challenge: &Challenge) -> String {
    let level = opponents::level(challenge.level);
    let to_beat = say!("challenge-question", level, count = stored(&challenge.game));
    paragraph(&[&to_beat, say!("sheet-abandon-text")])
}

pub fn label(challenge: &Challenge, attempt: &Game) -> String {
    let theirs = stored(&challenge.game);
    if attempt.position().is_over() {
        say!("challenge-outcome", theirs, ours = stored(attempt))
    } else {
        say!("challenge-to-beat", theirs)
    }
}

pub fn verdict(attempt: Ordering) -> &'static str {
    match attempt {
        Ordering::Greater => say!("challenge-verdict-greater"),
        Ordering::Equal => say!("challenge-verdict-equal"),
        Ordering::Less => say!("challenge-verdict-less"),
    }
}

pub fn replay(whose: &str, game: &Game) -> String {
    say!("challenge-replay", whose, seeds = seeds(stored(game).into()))
}

/// The title and text that a player gets when a friend answers their challenge.
pub fn answer(ours: &Game, answer: &Challenge) -> (&'static str, String) {
    let scores = say!("challenge-scores", ours = stored(ours), theirs = stored(&answer.game));
    (verdict(answer.compare(ours)), scores)
}
