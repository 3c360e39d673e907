//! What a player is told of a move that they try. Nothing here gives the better pit away.

use super::{margin::outlook, remark::Note};
use crate::{
    coach::trial::{Credit, Trial},
    words::Players,
};

pub(crate) const CHECKING: &str = "Checking that move…";

/// The answer to a try in a retry, or in practice.
pub fn answer(trial: &Trial) -> String {
    let pit = trial.verdict.pit;
    match trial.credit() {
        Some(Credit::Best) if trial.is_only_best => format!("Yes: pit {pit} is the best move."),
        Some(Credit::Best) => format!("Yes: pit {pit} is a best move."),
        Some(Credit::Mends) => format!("Yes: pit {pit} puts it right, though it is not the best."),
        Some(Credit::Improves) => format!("Pit {pit} is better, but there is a better move still."),
        Some(Credit::Repeats) => format!("Not that one: pit {pit} is the move from the game."),
        Some(Credit::FallsShort) => format!("There is a better move than pit {pit}."),
        None => format!("Pit {pit} is too deep to judge."),
    }
}

/// What the try does, misses or allows.
pub fn note(players: &Players, trial: &Trial) -> Note {
    let note = trial.remark().map(|remark| Note::of(players, &remark)).unwrap_or_default();
    note.with_numbers(outlook(players, trial.verdict.side, trial.verdict.kept))
}

/// What another move than the marked one costs, on a tip's board.
pub fn cost(trial: &Trial) -> String {
    let verdict = &trial.verdict;
    let pit = verdict.pit;
    match verdict.cost().proven() {
        None => format!("Pit {pit} is too deep to judge."),
        Some(0) => format!("Pit {pit} is just as good."),
        Some(_) if verdict.changes_result() && verdict.kept.best_guess() < 0 => {
            "That loses the game.".to_owned()
        }
        Some(_) if verdict.changes_result() => "That only draws.".to_owned(),
        Some(cost) => format!("That costs you {cost} seeds."),
    }
}
