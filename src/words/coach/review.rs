//! A review's text for a single move, and for a player's accuracy.

use super::{margin::outlook, remark::Note};
use crate::{
    coach::{
        accuracy::nearest_level,
        review::Review,
        value::Value,
        verdict::{Grade, Verdict},
    },
    rules::{GameType, Pit, Side},
    say,
    study::highlights::{Moment, MomentKind},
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
        Some(Grade::Best) if verdict.is_proven_best() => Some(say!("review-best")),
        Some(Grade::Best) => Some(say!("review-good")),
        Some(_) => mark(verdict),
    }
}

/// The short label beside a moment's title.
pub fn label_of(moment: &Moment) -> Option<&'static str> {
    match moment.kind {
        MomentKind::Praise => Some(say!("review-well-played")),
        MomentKind::MissedFreeTurn => Some(say!("review-missed-free-turn")),
        MomentKind::Question | MomentKind::Explained => label(&moment.verdict),
    }
}

/// The note for a moment. For a question it names the idea, but neither a pit nor a score.
pub fn note(players: &Players, moment: &Moment) -> Note {
    let note = Note::of(players, &moment.remark);
    let with_numbers = |note: Note| note.with_numbers(numbers(players, &moment.verdict));
    match moment.kind {
        MomentKind::Question => Note { sentence: question(&moment.verdict).to_owned(), ..note },
        MomentKind::MissedFreeTurn => note,
        MomentKind::Praise => with_numbers(note),
        MomentKind::Explained => {
            with_numbers(Note { is_guess: !moment.verdict.cost().is_proven(), ..note })
        }
    }
}

fn question(verdict: &Verdict) -> &'static str {
    match verdict.best.best_guess() {
        _ if !verdict.is_proven_worse() => say!("review-seems-better"),
        _ if !verdict.changes_result() => say!("review-find-better"),
        1.. => say!("review-find-win"),
        _ => say!("review-find-draw"),
    }
}

/// The note for a move that the coach has no remark on.
pub fn ordinary_move_note(players: &Players, verdict: &Verdict) -> Note {
    let sentence = match verdict.grade() {
        _ if verdict.is_forced => say!("review-only-move"),
        _ if verdict.is_proven_best() => say!("review-none-better"),
        _ if verdict.was_decided => say!("review-decided"),
        Some(Grade::Best) if !verdict.is_result_proven => say!("review-seems-best"),
        Some(Grade::Slip) if !verdict.is_result_proven => say!("review-seems-slip"),
        _ if !verdict.is_result_proven => say!("review-too-deep"),
        _ if verdict.changes_result() => say!("review-changed"),
        Some(Grade::Slip | Grade::Mistake | Grade::Blunder) => say!("review-slip"),
        Some(Grade::Best) | None => say!("review-unchanged"),
    };
    Note::plain(sentence).with_numbers(numbers(players, verdict))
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
pub fn nearest_level_name(accuracy: u8, game: GameType) -> &'static str {
    opponents::level(nearest_level(accuracy, game))
}

pub fn no_accuracy(players: &Players, side: Side) -> String {
    say!("accuracy-none", who = players.who(side))
}

pub fn accuracy_of(players: &Players, side: Side, accuracy: u8, game: GameType) -> String {
    say!(
        "accuracy-of",
        who = players.who(side),
        percent = accuracy,
        level = nearest_level_name(accuracy, game)
    )
}
