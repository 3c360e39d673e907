//! What the card of a puzzle, a retry or practice says.

use super::{puzzles, reason, trial};
use crate::{
    coach::puzzle::Puzzle,
    rules::Pit,
    study::exercise::{Exercise, Phase, Problem},
    words::{Players, numbers::any_of, study},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardText {
    pub headline: String,
    pub detail: Option<String>,
}

fn text(headline: impl Into<String>, detail: Option<String>) -> CardText {
    CardText { headline: headline.into(), detail }
}

/// A puzzle is called solved only once the board `is_at_rest`.
pub fn card(exercise: &Exercise, players: &Players, is_at_rest: bool) -> CardText {
    match (exercise.problem(), exercise.phase(), exercise.trial()) {
        (Problem::Puzzle(puzzle), ..) => puzzle_card(puzzle, exercise, players, is_at_rest),
        (Problem::Mistake { played, .. }, Phase::Thinking, _) => {
            text(study::retry_task(*played), None)
        }
        (Problem::BestMove(_), Phase::Thinking, _) => text("Find the best move.", None),
        (_, _, None) => text(trial::CHECKING, None),
        (Problem::Mistake { .. }, Phase::Revealed, Some(judged)) => {
            match judged.verdict.judgement().zip(judged.explanation()) {
                Some((judgement, why)) => {
                    text(reason::better(why), reason::why(players, judgement))
                }
                None => text(trial::answer(judged), None),
            }
        }
        (Problem::BestMove(_), Phase::Revealed, _) => text(best(&exercise.revealed_pits()), None),
        (_, _, Some(judged)) => text(trial::answer(judged), Some(trial::leads_to(players, judged))),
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
    match (exercise.phase(), last_found) {
        (Phase::Tried(pit), _) => {
            let why = exercise.trial().map(|judged| trial::leads_to(players, judged));
            text(puzzles::wrong_step(pit), why)
        }
        (Phase::Completed | Phase::SolvedBefore, _) if is_at_rest => {
            text(study::SOLVED, Some(puzzles::point(puzzle)))
        }
        (Phase::Revealed, _) => text(study::SHOWN, Some(puzzles::point(puzzle))),
        (Phase::Thinking, Some(played)) => text(puzzles::right_step(played.pit), None),
        (Phase::Thinking | Phase::Completed | Phase::SolvedBefore, _) => {
            text(puzzles::task(puzzle), None)
        }
    }
}

fn best(pits: &[Pit]) -> String {
    if pits.is_empty() {
        return "The engine could not prove which move is best.".to_owned();
    }
    format!("The best move is pit {}.", any_of(pits))
}
