//! The text on the card of a puzzle, a retry or a practice exercise.

use super::{ideas, judged_try, margin::outlook, puzzles, remark::Note};
use crate::{
    coach::puzzle::{Motif, Puzzle},
    rules::Pit,
    say,
    study::exercise::{Exercise, Phase, Problem},
    words::{Players, numbers::any_of},
};

/// The headline and the coach's note on an exercise's card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardText {
    pub headline: String,
    pub note: Option<Note>,
}

/// Returns the card's text. A puzzle is announced as solved only after its last move has finished
/// animating. If `has_engine_trouble`, the "Checking" headline is left out, because the page shows
/// the engine's problem instead.
pub fn card(
    exercise: &Exercise,
    players: &Players,
    is_board_at_rest: bool,
    has_engine_trouble: bool,
) -> CardText {
    let headline = match (exercise.problem(), exercise.phase(), exercise.judged_try()) {
        (Problem::Puzzle(puzzle), ..) => puzzle_headline(puzzle, exercise, is_board_at_rest),
        (Problem::Mistake { played, .. }, Phase::Thinking, _) => say!("retry-task", pit = *played),
        (Problem::BestMove(_), Phase::Thinking, _) => say!("task-best-move").to_owned(),
        (_, _, None) if has_engine_trouble => String::new(),
        (_, _, None) => say!("trial-checking").to_owned(),
        (_, Phase::Revealed, Some(judged)) => {
            best(&exercise.revealed_pits(), judged.verdict.best.is_proven())
        }
        (_, _, Some(judged)) => judged_try::answer(judged),
    };
    CardText { headline, note: note(exercise, players) }
}

fn note(exercise: &Exercise, players: &Players) -> Option<Note> {
    let margin = match (exercise.problem(), exercise.phase()) {
        _ if exercise.awaits_explanation() => return None,
        (Problem::Puzzle(Puzzle { motif: Motif::Idea(idea), .. }), Phase::Thinking) => {
            return Some(Note::plain(ideas::habit(*idea)));
        }
        (_, Phase::Thinking) => return None,
        (_, Phase::Tried(_)) => exercise.judged_try()?.verdict.kept,
        (Problem::Puzzle(puzzle), _) => puzzle.value(),
        _ => exercise.judged_try()?.verdict.best,
    };
    let note = exercise.remark().map(|it| Note::of(players, &it)).unwrap_or_default();
    Some(note.with_numbers(outlook(players, exercise.side(), margin)))
}

fn puzzle_headline(puzzle: &Puzzle, exercise: &Exercise, is_board_at_rest: bool) -> String {
    let last_found = exercise.found().history().filter(|it| it.side == exercise.side()).last();
    match (exercise.phase(), last_found) {
        (Phase::Tried(pit), _) => puzzles::wrong_step(pit),
        (Phase::Completed | Phase::SolvedBefore, _) if exercise.is_move_shown(is_board_at_rest) => {
            say!("study-solved").to_owned()
        }
        (Phase::Revealed, _) => say!("study-shown").to_owned(),
        (Phase::Thinking, Some(played)) => puzzles::right_step(played.pit),
        (Phase::Thinking | Phase::Completed | Phase::SolvedBefore, _) => puzzles::task(puzzle),
    }
}

fn best(pits: &[Pit], is_proven: bool) -> String {
    if pits.is_empty() {
        return say!("answer-too-deep").to_owned();
    }
    let pits = any_of(pits);
    if is_proven { say!("answer-best", pits) } else { say!("answer-seems-best", pits) }
}
