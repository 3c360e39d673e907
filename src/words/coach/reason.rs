//! Why a move fell short, in terms of the board.

use super::phrases::{amount, free_turns, turn};
use crate::{
    coach::{
        reason::{Reason, Run, When},
        turn::Catch,
        verdict::{Explanation, Judgement},
    },
    rules::Pit,
    words::{Players, Who, numbers::any_of, seeds},
};

pub(super) const ONLY_LATER: &str = "The cost of this move shows only later in the game.";

/// One or two short sentences. `None` for a best move.
pub fn why(players: &Players, judgement: &Judgement) -> Option<String> {
    let explanation = judgement.explanation.as_ref()?;
    let mover = players.who(judgement.side);
    let other = players.who(!judgement.side);
    let pit = judgement.pit;
    let better = explanation.better_turn();
    Some(match explanation.reason {
        Reason::CaptureMissed { catch, when } => capture_missed(better, catch, when),
        Reason::CaptureAllowed { catch, when } => capture_allowed(mover, other, pit, catch, when),
        // The stakes are longer then, so this is shorter.
        Reason::RunMissed { run, instead, when: When::AtOnce } if explanation.is_mostly_later => {
            format!("{} would have stored {} more.", turn(better), seeds(run.stored - instead))
        }
        Reason::RunMissed { run, instead, when } => run_missed(better, run, instead, when),
        Reason::RunAllowed { run, instead, when } => {
            run_allowed(other, pit, run, Some(instead), when)
        }
        Reason::FedOtherRow { seeds: fed, instead } => {
            let played = turn(explanation.played_turn());
            let better = turn(better);
            format!("{} {better} gives {}.", feeds(other, &played, fed), amount(instead))
        }
        Reason::RowEmptied { swept, instead } => {
            row_emptied(mover, other, pit, explanation, swept, instead)
        }
        Reason::SweepMissed { swept, instead } => {
            let best = better.first()?;
            let swept = seeds(swept);
            let instead = amount(instead);
            match mover {
                Who::You => format!(
                    "After pit {best} the other row runs out first, and you sweep up {swept} instead of {instead}."
                ),
                Who::Named(name) => format!(
                    "After pit {best} the other row runs out first, and {name} sweeps up {swept} instead of {instead}."
                ),
            }
        }
        Reason::Deep => ONLY_LATER.to_owned(),
    })
}

/// "Better was pit 4.", "Better was pit 4 or 6."
pub fn better(explanation: &Explanation) -> String {
    format!("Better was pit {}.", any_of(&explanation.better))
}

pub(super) fn feeds(other: Who, played: &str, fed: u8) -> String {
    let fed = seeds(fed);
    match other {
        Who::You => format!("{played} feeds {fed} to your row."),
        Who::Named(_) => format!("{played} feeds {fed} to the other row."),
    }
}

fn capture_missed(better: &[Pit], catch: Catch, when: When) -> String {
    let better = turn(better);
    let seeds = seeds(catch.seeds);
    match when {
        When::AtOnce => format!("{better} would have captured {seeds}."),
        When::NextTurn => format!("{better} would have set up a capture of {seeds}, a turn later."),
        When::InTwoTurns => {
            format!("{better} would have set up a capture of {seeds}, two turns later.")
        }
    }
}

pub(super) fn capture_allowed(
    mover: Who,
    other: Who,
    pit: Pit,
    catch: Catch,
    when: When,
) -> String {
    let seeds = seeds(catch.seeds);
    let with = catch.pit;
    let pile = catch.pile;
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

/// "5 seeds instead of 1, with 2 free turns". A relay can store much without any.
fn haul(run: Run, instead: Option<u8>) -> String {
    let stored = match instead {
        Some(instead) => format!("{} instead of {}", seeds(run.stored), amount(instead)),
        None => seeds(run.stored),
    };
    match run.free_turns {
        0 => stored,
        count => format!("{stored}, with {}", free_turns(count)),
    }
}

/// "a run of 3 free turns", or else "a haul of 5 seeds".
fn prize(run: Run) -> String {
    match run.free_turns {
        ..=1 => format!("a haul of {}", seeds(run.stored)),
        count => format!("a run of {}", free_turns(count)),
    }
}

fn run_missed(better: &[Pit], run: Run, instead: u8, when: When) -> String {
    let better = turn(better);
    let prize = prize(run);
    match when {
        When::AtOnce => format!("{better} would have stored {}.", haul(run, Some(instead))),
        When::NextTurn => format!("{better} would have set up {prize}, a turn later."),
        When::InTwoTurns => format!("{better} would have set up {prize}, two turns later."),
    }
}

pub(super) fn run_allowed(
    other: Who,
    pit: Pit,
    run: Run,
    instead: Option<u8>,
    when: When,
) -> String {
    let haul = haul(run, instead);
    let prize = prize(run);
    match (when, other) {
        (When::AtOnce, Who::You) => format!("Pit {pit} lets you store {haul}."),
        (When::AtOnce, Who::Named(name)) => format!("Pit {pit} lets {name} store {haul}."),
        (When::NextTurn, Who::You) => format!("Pit {pit} lets you set up {prize}, a turn later."),
        (When::NextTurn, Who::Named(name)) => {
            format!("Pit {pit} lets {name} set up {prize}, a turn later.")
        }
        (When::InTwoTurns, Who::You) => {
            format!("Pit {pit} lets you set up {prize}, two turns later.")
        }
        (When::InTwoTurns, Who::Named(name)) => {
            format!("Pit {pit} lets {name} set up {prize}, two turns later.")
        }
    }
}

fn row_emptied(
    mover: Who,
    other: Who,
    pit: Pit,
    explanation: &Explanation,
    swept: u8,
    instead: u8,
) -> String {
    let played = turn(explanation.played_turn());
    let swept = seeds(swept);
    let instead = amount(instead);
    let is_at_once = explanation.played_turn() == explanation.played_line;
    match (is_at_once, mover, other) {
        (true, _, Who::You) => format!("{played} empties their row, so you sweep up {swept}."),
        (true, Who::You, Who::Named(name)) => {
            format!("{played} empties your row, so {name} sweeps up {swept}.")
        }
        (true, _, Who::Named(name)) => {
            format!("{played} empties their row, so {name} sweeps up {swept}.")
        }
        (false, _, Who::You) => {
            format!(
                "After pit {pit} their row runs out first, and you sweep up {swept} instead of {instead}."
            )
        }
        (false, Who::You, Who::Named(name)) => {
            format!(
                "After pit {pit} your row runs out first, and {name} sweeps up {swept} instead of {instead}."
            )
        }
        (false, _, Who::Named(name)) => {
            format!(
                "After pit {pit} their row runs out first, and {name} sweeps up {swept} instead of {instead}."
            )
        }
    }
}
