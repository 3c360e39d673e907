//! A hint, spoken to the player whose move it is.

use super::{margin::outlook, phrases::free_turns};
use crate::{
    coach::{
        hint::{Hint, Idea},
        reason::Run,
        turn::Catch,
        value::Value,
    },
    rules::{Pit, Side},
    words::{Players, seeds},
};

/// What the hinted pit does, and how the game then stands for `side`, the mover.
pub fn advice(players: &Players, side: Side, hint: &Hint) -> String {
    match (hint.idea, hint.margin) {
        // A guess at the margin would only cast doubt on a sure win.
        (Idea::PassesHalf { .. }, Value::Estimated(_)) => why(hint),
        _ => format!("{} {}", why(hint), outlook(players, side, hint.margin)),
    }
}

/// What the hinted pit does.
pub fn why(hint: &Hint) -> String {
    let pit = hint.pit;
    match hint.idea {
        Idea::OnlyMove => format!("Pit {pit} is your only move."),
        Idea::PassesHalf { stored } => {
            format!(
                "Pit {pit} starts a turn that stores {} and passes half: a sure win.",
                seeds(stored)
            )
        }
        Idea::Captures { seeds: taken } => format!("Pit {pit} captures {}.", seeds(taken)),
        Idea::Runs { run, catch } => runs(pit, run, catch),
        Idea::Rescues { seeds: saved } => format!("Pit {pit} saves {} from capture.", seeds(saved)),
        Idea::EndsGame { conceded: 0 } => format!("Pit {pit} ends the game."),
        Idea::EndsGame { conceded } => {
            format!(
                "Pit {pit} ends the game, leaving your opponent {} to sweep up.",
                seeds(conceded)
            )
        }
        Idea::PreparesCapture(catch) => {
            format!("Pit {pit} sets up a capture of {} on your next turn.", seeds(catch.seeds))
        }
        Idea::PreparesRun(run) => {
            format!("Pit {pit} leads to {} on your next turn.", free_turns(run.free_turns))
        }
        Idea::Hoards { swept } => {
            format!("Pit {pit} keeps your seeds for the ending, where you sweep up {swept}.")
        }
        Idea::SpoilsFreeTurn(theirs) => {
            format!(
                "Pit {pit} spoils the free turn that your opponent has from their pit {theirs}."
            )
        }
        Idea::AvoidsCapture { rival, seeds: risked } => format!(
            "Pit {pit} leaves nothing to capture. Pit {rival} would allow a capture of {}.",
            seeds(risked)
        ),
        Idea::KeepsSeeds => format!("Pit {pit} gives no seeds to the other row."),
        Idea::Deep => match hint.margin {
            Value::Proven(_) => format!("Pit {pit} is best, but the gain shows only later."),
            Value::Estimated(_) => format!("Pit {pit} looks best, but any gain shows only later."),
        },
    }
}

fn runs(pit: Pit, run: Run, catch: Option<Catch>) -> String {
    let turns = free_turns(run.free_turns);
    let stored = seeds(run.stored);
    match (run.free_turns, catch) {
        (0, _) => format!("Pit {pit} stores {stored}."),
        (1, Some(Catch { pit: next, seeds: taken, .. })) => {
            format!("Pit {pit} gives a free turn, and then pit {next} captures {}.", seeds(taken))
        }
        (1, None) => format!("Pit {pit} gives a free turn."),
        (_, Some(catch)) => {
            format!(
                "Pit {pit} starts a run of {turns} that ends in a capture of {}.",
                seeds(catch.seeds)
            )
        }
        (_, None) => format!("Pit {pit} starts a run of {turns} that stores {stored}."),
    }
}
