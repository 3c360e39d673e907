//! A review's words on one move, and on a player's accuracy.

use super::{margin::outlook, remark::Note};
use crate::{
    coach::{
        accuracy::is_like,
        review::Review,
        value::Value,
        verdict::{Grade, Verdict},
    },
    rules::{Pit, Side},
    study::replay::Moment,
    words::{Players, Who, opponents},
};

pub const ACCURACY_EXPLAINED: &str = "Best play scores 100%. Choosing at random scores about 10%.";
pub const UNPROVEN: &str = "Not proven";

/// A word for a move that is marked.
pub fn mark(verdict: &Verdict) -> Option<&'static str> {
    match verdict.grade()? {
        Grade::Best | Grade::Slip => None,
        Grade::Mistake => Some("Mistake"),
        Grade::Blunder => Some("Blunder"),
    }
}

/// A word or two beside a move's title.
pub fn label(verdict: &Verdict) -> Option<&'static str> {
    match verdict.grade() {
        _ if verdict.is_forced => None,
        None => Some(UNPROVEN),
        Some(Grade::Best) => Some("Best"),
        Some(_) => mark(verdict),
    }
}

/// Of a move that is marked, or in the story.
pub fn note(players: &Players, moment: &Moment) -> Note {
    let is_guess = moment.explanation().is_some() && !moment.verdict.cost().is_proven();
    Note { is_guess, ..Note::of(players, &moment.remark) }
        .with_numbers(numbers(players, &moment.verdict))
}

/// Of any other move.
pub fn passing_note(players: &Players, verdict: &Verdict) -> Note {
    let sentence = match verdict.grade() {
        _ if verdict.is_forced => "It was the only move.",
        Some(Grade::Best) => "No move was better.",
        _ if verdict.was_decided => "The game was already decided.",
        _ if !verdict.is_result_proven => "This move is too deep to be sure of.",
        _ if verdict.changes_result() => "It changed who should win.",
        Some(_) => "It was not the best, but it did not change who should win.",
        None => "It did not change who should win.",
    };
    Note::plain(sentence).with_numbers(numbers(players, verdict))
}

/// What a move that fell short did to the result, if anything.
pub fn stakes(verdict: &Verdict, is_explained: bool) -> Option<&'static str> {
    Some(match (verdict.best.best_guess() > 0, verdict.is_result_proven) {
        _ if !(is_explained && verdict.changes_result()) => return None,
        (true, true) => "This move missed a win.",
        (false, true) => "This move missed a draw.",
        (_, false) => "The game probably turned here.",
    })
}

fn numbers(players: &Players, verdict: &Verdict) -> String {
    let Some(why) = &verdict.explanation else {
        return outlook(players, verdict.side, verdict.kept);
    };
    let better = result(why.advice.pit, verdict.best);
    let played = result(verdict.pit, verdict.kept);
    let rest = if why.is_mostly_later { " Most of that shows later." } else { "" };
    format!("With best play, {better}, and {played}.{rest}")
}

fn result(pit: Pit, margin: Value) -> String {
    let by = margin.best_guess().abs();
    match (margin.best_guess(), margin.is_proven()) {
        (0, true) => format!("pit {pit} draws"),
        (1.., true) => format!("pit {pit} wins by {by}"),
        (_, true) => format!("pit {pit} loses by {by}"),
        (0, false) => format!("pit {pit} looks level"),
        (1.., false) => format!("pit {pit} seems to win by about {by}"),
        (_, false) => format!("pit {pit} seems to lose by about {by}"),
    }
}

pub fn progress(review: Option<&Review>) -> String {
    match review {
        None => "Reviewing…".to_owned(),
        Some(Review { depth: 0, percent, .. }) => format!("Reviewing… {percent}%"),
        Some(Review { percent, .. }) => format!("Looking deeper… {percent}%"),
    }
}

/// "about Classic's".
pub fn likeness(accuracy: u8) -> String {
    format!("about {}'s", opponents::level(is_like(accuracy)))
}

pub fn no_accuracy(players: &Players, side: Side) -> String {
    format!("{} had too few real choices for an accuracy.", players.name(side))
}

pub fn accuracy_of(players: &Players, side: Side, accuracy: u8) -> String {
    let likeness = likeness(accuracy);
    match players.who(side) {
        Who::You => format!("Your accuracy: {accuracy}%, {likeness}"),
        Who::Named(name) => format!("{name}: {accuracy}% accuracy, {likeness}"),
    }
}
