//! Why a move fell short, in terms of the board.

use super::phrases::{amount, free_turns, turn};
use crate::{
    coach::{
        reason::{Reason, Run, When},
        turn::Catch,
        verdict::{Explanation, Judgement},
    },
    rules::Pit,
    words::{Cast, Who, seeds},
};

/// One or two short sentences. `None` for a best move.
pub fn why(cast: &Cast, judgement: &Judgement) -> Option<String> {
    let explanation = judgement.explanation.as_ref()?;
    let (mover, other) = (cast.who(judgement.side), cast.who(!judgement.side));
    let (pit, better) = (judgement.pit, explanation.better_turn());
    Some(match explanation.reason {
        Reason::CaptureMissed { catch, when } => capture_missed(better, catch, when),
        Reason::CaptureAllowed { catch, when } => capture_allowed(mover, other, pit, catch, when),
        Reason::RunMissed { run, instead, when } => run_missed(better, run, instead, when),
        Reason::RunAllowed { run, instead, when } => run_allowed(other, pit, run, instead, when),
        Reason::FedOtherRow { seeds: fed, instead } => {
            let (played, fed, instead) =
                (turn(explanation.played_turn()), seeds(fed), amount(instead));
            match other {
                Who::You => {
                    format!("{played} feeds {fed} to your row. The better turn gives {instead}.")
                }
                Who::Named(_) => {
                    format!(
                        "{played} feeds {fed} to the other row. The better turn gives {instead}."
                    )
                }
            }
        }
        Reason::RowEmptied { swept, instead } => {
            row_emptied(mover, other, explanation, swept, instead)
        }
        Reason::SweepMissed { swept, instead } => {
            let (best, swept, instead) = (better.first()?, seeds(swept), amount(instead));
            match mover {
                Who::You => format!(
                    "After pit {best} your row lasts longer, and you sweep up {swept} instead of {instead}."
                ),
                Who::Named(name) => format!(
                    "After pit {best} the row lasts longer, and {name} sweeps up {swept} instead of {instead}."
                ),
            }
        }
        Reason::Deep => "Nothing is lost at once: the cost shows only later.".to_owned(),
    })
}

/// "Better was pit 4.", "Better was pit 4 or 6."
pub fn better(explanation: &Explanation) -> String {
    let pits: Vec<String> = explanation.better.iter().map(Pit::to_string).collect();
    format!("Better was pit {}.", pits.join(" or "))
}

fn capture_missed(better: &[Pit], catch: Catch, when: When) -> String {
    let (better, seeds) = (turn(better), seeds(catch.seeds));
    match when {
        When::AtOnce => format!("{better} would have captured {seeds}."),
        When::NextTurn => format!("{better} would have set up a capture of {seeds} next turn."),
        When::InTwoTurns => {
            format!("{better} would have led to a capture of {seeds} two turns on.")
        }
    }
}

fn capture_allowed(mover: Who, other: Who, pit: Pit, catch: Catch, when: When) -> String {
    let (seeds, with, pile) = (seeds(catch.seeds), catch.pit, catch.pile);
    match (when, mover, other) {
        (When::AtOnce, _, Who::You) => {
            format!("Pit {pit} lets you capture {seeds}, with your pit {with}.")
        }
        (When::AtOnce, Who::You, Who::Named(name)) => {
            format!("Pit {pit} lets {name} capture your pit {pile}, for {seeds}.")
        }
        (When::AtOnce, _, Who::Named(name)) => {
            format!("Pit {pit} lets {name} capture pit {pile}, for {seeds}.")
        }
        (When::NextTurn, _, Who::You) => {
            format!("Pit {pit} lets you set up a capture of {seeds}, a turn later.")
        }
        (When::NextTurn, _, Who::Named(name)) => {
            format!("Pit {pit} lets {name} set up a capture of {seeds}, a turn later.")
        }
        (When::InTwoTurns, _, Who::You) => {
            format!("Pit {pit} lets you set up a capture of {seeds}, two turns later.")
        }
        (When::InTwoTurns, _, Who::Named(name)) => {
            format!("Pit {pit} lets {name} set up a capture of {seeds}, two turns later.")
        }
    }
}

/// "2 free turns and 5 seeds", or "5 seeds" for a relay that has no free turn.
fn haul(run: Run) -> String {
    match run.free_turns {
        0 => seeds(run.stored),
        count => format!("{} and {}", free_turns(count), seeds(run.stored)),
    }
}

fn run_missed(better: &[Pit], run: Run, instead: u8, when: When) -> String {
    let (better, haul, instead) = (turn(better), haul(run), amount(instead));
    match when {
        When::AtOnce => format!("{better} would have earned {haul}, instead of {instead}."),
        When::NextTurn => {
            format!("{better} would have set up {haul} next turn, instead of {instead}.")
        }
        When::InTwoTurns => {
            format!("{better} would have led to {haul} two turns on, instead of {instead}.")
        }
    }
}

fn run_allowed(other: Who, pit: Pit, run: Run, instead: u8, when: When) -> String {
    let (haul, instead) = (haul(run), amount(instead));
    match (when, other) {
        (When::AtOnce, Who::You) => format!("Pit {pit} gives you {haul}, instead of {instead}."),
        (When::AtOnce, Who::Named(name)) => {
            format!("Pit {pit} gives {name} {haul}, instead of {instead}.")
        }
        (When::NextTurn, Who::You) => format!("Pit {pit} lets you set up {haul}, a turn later."),
        (When::NextTurn, Who::Named(name)) => {
            format!("Pit {pit} lets {name} set up {haul}, a turn later.")
        }
        (When::InTwoTurns, Who::You) => {
            format!("Pit {pit} lets you set up {haul}, two turns later.")
        }
        (When::InTwoTurns, Who::Named(name)) => {
            format!("Pit {pit} lets {name} set up {haul}, two turns later.")
        }
    }
}

fn row_emptied(
    mover: Who,
    other: Who,
    explanation: &Explanation,
    swept: u8,
    instead: u8,
) -> String {
    let (played, swept, instead) = (turn(explanation.played_turn()), seeds(swept), amount(instead));
    let is_at_once = explanation.played_turn() == explanation.played_line;
    match (is_at_once, mover, other) {
        (true, _, Who::You) => format!("{played} empties the row, so you sweep up {swept}."),
        (true, Who::You, Who::Named(name)) => {
            format!("{played} empties your row, so {name} sweeps up {swept}.")
        }
        (true, _, Who::Named(name)) => {
            format!("{played} empties the row, so {name} sweeps up {swept}.")
        }
        (false, _, Who::You) => {
            format!("{played} lets the row run dry, and you sweep up {swept} instead of {instead}.")
        }
        (false, Who::You, Who::Named(name)) => {
            format!(
                "{played} lets your row run dry, and {name} sweeps up {swept} instead of {instead}."
            )
        }
        (false, _, Who::Named(name)) => {
            format!(
                "{played} lets the row run dry, and {name} sweeps up {swept} instead of {instead}."
            )
        }
    }
}
