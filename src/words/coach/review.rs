//! A review's text for a single move, and for a player's accuracy.

use super::{margin::outlook, remark::Note};
use crate::{
    coach::{
        accuracy::nearest_level,
        review::Review,
        value::Value,
        verdict::{Grade, Verdict},
    },
    rules::{Pit, Side},
    say,
    study::replay::Moment,
    words::{Players, opponents, paragraph},
};

/// The word "Mistake" or "Blunder", or `None` for any other move.
pub fn mark(verdict: &Verdict) -> Option<&'static str> {
    match verdict.grade()? {
        Grade::Best | Grade::Slip => None,
        Grade::Mistake => Some(say!("review-mistake")),
        Grade::Blunder => Some(say!("review-blunder")),
    }
}

/// The short label beside a move's title.
pub fn label(verdict: &Verdict) -> Option<&'static str> {
    match verdict.grade() {
        _ if verdict.is_forced => None,
        None => Some(say!("review-unproven")),
        Some(Grade::Best) => Some(say!("review-best")),
        Some(_) => mark(verdict),
    }
}

/// The note for a move that is a mistake or is part of the story.
pub fn note(players: &Players, moment: &Moment) -> Note {
    let is_guess = moment.explanation().is_some() && !moment.verdict.cost().is_proven();
    Note { is_guess, ..Note::of(players, &moment.remark) }
        .with_numbers(numbers(players, &moment.verdict))
}

/// The note for a move that the coach has no remark on.
pub fn ordinary_move_note(players: &Players, verdict: &Verdict) -> Note {
    let sentence = match verdict.grade() {
        _ if verdict.is_forced => say!("review-only-move"),
        Some(Grade::Best) => say!("review-none-better"),
        _ if verdict.was_decided => say!("review-decided"),
        _ if !verdict.is_result_proven => say!("review-too-deep"),
        _ if verdict.changes_result() => say!("review-changed"),
        Some(_) => say!("review-slip"),
        None => say!("review-unchanged"),
    };
    Note::plain(sentence).with_numbers(numbers(players, verdict))
}

/// Says that an explained move missed a win or a draw. Returns `None` if the result did not change.
pub fn missed_result(verdict: &Verdict, is_explained: bool) -> Option<&'static str> {
    Some(match (verdict.best.best_guess() > 0, verdict.is_result_proven) {
        _ if !(is_explained && verdict.changes_result()) => return None,
        (true, true) => say!("review-missed-win"),
        (false, true) => say!("review-missed-draw"),
        (_, false) => say!("review-turned"),
    })
}

fn numbers(players: &Players, verdict: &Verdict) -> String {
    let Some(why) = &verdict.explanation else {
        return outlook(players, verdict.side, verdict.kept);
    };
    let better = result(why.advice.pit, verdict.best);
    let played = result(verdict.pit, verdict.kept);
    let rest = if why.is_mostly_later { say!("review-later") } else { "" };
    paragraph(&[&say!("review-compared", better, played), rest])
}

fn result(pit: Pit, margin: Value) -> String {
    let count = margin.best_guess().abs();
    match (margin.best_guess(), margin.is_proven()) {
        (0, true) => say!("pit-draws", pit),
        (1.., true) => say!("pit-wins", pit, count),
        (_, true) => say!("pit-loses", pit, count),
        (0, false) => say!("pit-level", pit),
        (1.., false) => say!("pit-seems-to-win", pit, count),
        (_, false) => say!("pit-seems-to-lose", pit, count),
    }
}

pub fn progress(review: Option<&Review>) -> String {
    match review {
        None => say!("review-starting").to_owned(),
        Some(Review { depth: 0, percent, .. }) => say!("review-progress", percent = *percent),
        Some(Review { percent, .. }) => say!("review-deeper", percent = *percent),
    }
}

/// The name of the level whose typical accuracy is nearest.
pub fn nearest_level_name(accuracy: u8) -> &'static str {
    opponents::level(nearest_level(accuracy))
}

pub fn no_accuracy(players: &Players, side: Side) -> String {
    say!("accuracy-none", who = players.who(side))
}

pub fn accuracy_of(players: &Players, side: Side, accuracy: u8) -> String {
    say!(
        "accuracy-of",
        who = players.who(side),
        percent = accuracy,
        level = nearest_level_name(accuracy)
    )
}
