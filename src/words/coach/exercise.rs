//! What the card of a puzzle, a retry or practice says.

use super::{margin::outlook, puzzles, remark::Note, trial};
use crate::{
    coach::{puzzle::Puzzle, value::Value},
    rules::Pit,
    say,
    study::exercise::{Exercise, Phase, Problem},
    words::{Players, numbers::any_of, study},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardText {
    pub headline: String,
    pub note: Option<Note>,
}

fn text(headline: impl Into<String>, note: Option<Note>) -> CardText {
    CardText { headline: headline.into(), note }
}

/// A puzzle is called solved only once the board `is_at_rest`.
pub fn card(exercise: &Exercise, players: &Players, is_at_rest: bool) -> CardText {
    match (exercise.problem(), exercise.phase(), exercise.trial()) {
        (Problem::Puzzle(puzzle), ..) => puzzle_card(puzzle, exercise, players, is_at_rest),
        (Problem::Mistake { played, .. }, Phase::Thinking, _) => {
            text(study::retry_task(*played), None)
        }
        (Problem::BestMove(_), Phase::Thinking, _) => text(say!("task-best-move"), None),
        (_, _, None) => text(say!("trial-checking"), None),
        (_, Phase::Revealed, Some(judged)) => {
            let numbers = outlook(players, exercise.side(), judged.verdict.best);
            let note = exercise.remark().map(|it| Note::of(players, &it).with_numbers(numbers));
            text(best(&exercise.revealed_pits()), note)
        }
        (_, _, Some(judged)) => text(trial::answer(judged), Some(trial::note(players, judged))),
    }
}

fn puzzle_card(
    puzzle: &Puzzle,
    exercise: &Exercise,
    players: &Players,
    is_at_rest: bool,
) -> CardText {
    let side = exercise.side();
    let last_found = exercise.found().history().filter(|it| it.side == side).last();
    let point = || {
        let numbers = outlook(players, side, Value::Proven(puzzle.margin));
        Some(Note::of(players, &puzzle.remark()).with_numbers(numbers))
    };
    match (exercise.phase(), last_found) {
        (Phase::Tried(pit), _) => {
            let why = exercise.trial().map(|judged| trial::note(players, judged));
            text(puzzles::wrong_step(pit), why)
        }
        (Phase::Completed | Phase::SolvedBefore, _) if is_at_rest => {
            text(say!("study-solved"), point())
        }
        (Phase::Revealed, _) => text(say!("study-shown"), point()),
        (Phase::Thinking, Some(played)) => text(puzzles::right_step(played.pit), None),
        (Phase::Thinking | Phase::Completed | Phase::SolvedBefore, _) => {
            text(puzzles::task(puzzle), None)
        }
    }
}

fn best(pits: &[Pit]) -> String {
    if pits.is_empty() {
        return say!("answer-too-deep").to_owned();
    }
    say!("answer-best", pits = any_of(pits))
}
