//! A review's verdicts, and its summary.

use super::{margin::outlook, phrases::result, reason};
use crate::{
    coach::{
        review::{Review, ReviewedMove},
        value::Value,
        verdict::{Grade, Judgement, Verdict},
    },
    words::{Players, Who, moves},
};

pub const ACCURACY_EXPLAINED: &str = "A best move scores 100, less 10 for each seed that the \
    choice took off the final margin. Accuracy is the average. Forced and unproven moves do not \
    count.";
pub const NO_ACCURACY: &str = "Too few choices were open and proven to give an accuracy.";

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "Best",
        Grade::Slip => "Slip",
        Grade::Mistake => "Mistake",
        Grade::Blunder => "Blunder",
    }
}

/// A word or two for the move list.
pub fn label(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Forced => "Only move",
        Verdict::Estimated(_) => "Not proven",
        Verdict::Proven(judgement) => grade(judgement.grade()),
    }
}

/// The main sentence on a move: for a proven mistake, its reason.
pub fn comment(players: &Players, reviewed: &ReviewedMove) -> String {
    match &reviewed.verdict {
        Verdict::Forced => "It was the only move.".to_owned(),
        Verdict::Estimated(_) => "The engine has not proven this move good or bad.".to_owned(),
        Verdict::Proven(judgement) => {
            reason::why(players, judgement).unwrap_or_else(|| "No move was better.".to_owned())
        }
    }
}

/// The sentence after the comment: what the move changed, or else how the game stands.
pub fn consequence(players: &Players, reviewed: &ReviewedMove) -> String {
    match reviewed.verdict.judgement() {
        Some(judgement) => stakes(players, judgement),
        None => outlook(players, reviewed.side, reviewed.after),
    }
}

/// "For you, pit 4 turns a win by 8 into a loss by 4."
pub fn stakes(players: &Players, judgement: &Judgement) -> String {
    let pit = judgement.pit;
    let from = result(judgement.best);
    let to = result(judgement.kept);
    let is_mostly_later = judgement.explanation.as_ref().is_some_and(|it| it.is_mostly_later);
    let rest = if is_mostly_later { " Most of it shows later." } else { "" };
    match players.who(judgement.side) {
        _ if judgement.cost() == 0 => {
            outlook(players, judgement.side, Value::Proven(judgement.kept))
        }
        Who::You => format!("For you, pit {pit} turns {from} into {to}.{rest}"),
        Who::Named(name) => format!("For {name}, pit {pit} turns {from} into {to}.{rest}"),
    }
}

/// A moment in the summary: "Move 12: you let a win go". `index` counts from 0.
pub fn moment(players: &Players, index: usize, judgement: &Judgement) -> String {
    let number = index + 1;
    let cost = judgement.cost();
    match (judgement.grade(), judgement.best > 0, players.who(judgement.side)) {
        (Grade::Blunder, true, Who::You) => format!("Move {number}: you let a win go"),
        (Grade::Blunder, true, Who::Named(name)) => format!("Move {number}: {name} let a win go"),
        (Grade::Blunder, false, Who::You) => format!("Move {number}: you let a draw go"),
        (Grade::Blunder, false, Who::Named(name)) => format!("Move {number}: {name} let a draw go"),
        (_, _, Who::You) => format!("Move {number}: it cost you {cost} seeds"),
        (_, _, Who::Named(name)) => format!("Move {number}: it cost {name} {cost} seeds"),
    }
}

/// For a summary that has no moments. It claims no more than is proven.
pub fn no_moments(review: &Review) -> &'static str {
    match review.unproven() {
        _ if !review.is_done => "No mistakes found so far.",
        0 => "No mistakes: every choice was a best move.",
        _ => "No mistakes among the moves that could be proven.",
    }
}

/// How far the review has come, or how much of it is proven.
pub fn progress(review: &Review) -> String {
    let total = moves(review.moves.len());
    let proven = review.moves.len() - review.unproven();
    match review.is_done {
        true => format!("{proven} of {total} proven."),
        false if review.settled == review.moves.len() => "Looking for the reasons…".to_owned(),
        false => format!("Reviewing: {} of {total} done…", review.settled),
    }
}
