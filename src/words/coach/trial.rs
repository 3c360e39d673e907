//! What a player is told of a move that they try. Nothing here gives the answer away.

use super::{margin::outlook, reason};
use crate::{
    coach::{
        setback::Setback,
        trial::{Credit, Trial},
    },
    words::{Players, Who, seeds},
};

pub(crate) const CHECKING: &str = "Checking that move…";

/// The answer to a try in a retry, or in practice.
pub fn answer(trial: &Trial) -> String {
    let pit = trial.pit;
    match trial.credit() {
        Some(Credit::Best) if trial.is_only_best => format!("Yes: pit {pit} is the best move."),
        Some(Credit::Best) => format!("Yes: pit {pit} is a best move."),
        Some(Credit::Mends) => {
            format!("Yes: pit {pit} puts it right, though there is an even better move.")
        }
        Some(Credit::Improves) => {
            format!("Pit {pit} improves on the game, but there is a better move.")
        }
        Some(Credit::Repeats) => format!("Pit {pit} is the move from the game."),
        Some(Credit::FallsShort) => format!("There is a better move than pit {pit}."),
        None => format!("The engine could not prove pit {pit} good or bad."),
    }
}

/// What the try leads to: for a wrong one what goes wrong in the line shown, and then the result.
pub fn leads_to(players: &Players, trial: &Trial) -> String {
    let outlook = outlook(players, trial.side, trial.after);
    let wrong = match &trial.setback {
        _ if trial.is_right() || trial.explanation().is_none() => return outlook,
        Some((it, _)) => setback(players, trial, *it),
        None => reason::ONLY_LATER.to_owned(),
    };
    format!("{wrong} {outlook}")
}

fn setback(players: &Players, trial: &Trial, setback: Setback) -> String {
    let mover = players.who(trial.side);
    let other = players.who(!trial.side);
    let pit = trial.pit;
    match setback {
        Setback::Capture { catch, when } => reason::capture_allowed(mover, other, pit, catch, when),
        Setback::Run { run, when } => reason::run_allowed(other, pit, run, None, when),
        Setback::Sweep { swept } => match other {
            Who::You => format!("After pit {pit} you get to sweep up {}.", seeds(swept)),
            Who::Named(name) => {
                format!("After pit {pit}, {name} gets to sweep up {}.", seeds(swept))
            }
        },
        Setback::Feeds { seeds } => reason::feeds(other, "That turn", seeds),
        Setback::StoresLittle { turns, stored } => match turns {
            1 => format!("That turn stores {}.", only(stored)),
            2 => format!("That turn and the next store {}.", only(stored)),
            _ => format!("That turn and the next two store {}.", only(stored)),
        },
        Setback::SweepsLittle { swept } => {
            format!("After pit {pit} the final sweep brings in {}.", only(swept))
        }
    }
}

/// "nothing", "only 2 seeds".
fn only(count: u8) -> String {
    if count == 0 { "nothing".to_owned() } else { format!("only {}", seeds(count)) }
}
