//! The answer on the analysis board.

use super::margin::outlook;
use crate::{
    coach::{
        analysis::{Analysis, Plan, Standing},
        value::Value,
    },
    rules::Side,
    words::{Players, Who, seeds},
};

/// The heading over a plan's steps.
pub fn title(players: &Players, side: Side, plan: &Plan) -> String {
    let title = match plan.standing {
        Standing::Best(_) => "Best turn",
        Standing::Richest { .. } => "The turn that stores most",
        Standing::Wins => "A winning turn",
        Standing::Likely(_) => "Likely best turn",
    };
    match players.who(side) {
        Who::You => title.to_owned(),
        Who::Named(name) => format!("{title} for {name}"),
    }
}

/// Said above the next turn, once the last step of one has been followed.
pub fn done(players: &Players, side: Side, stored: u8) -> String {
    match players.who(side) {
        Who::You => format!("Done: you stored {stored}."),
        Who::Named(name) => format!("Done: {name} stored {stored}."),
    }
}

/// What the plan stores, and what it leads to. `side` is the mover.
pub fn summary(players: &Players, side: Side, plan: &Plan) -> String {
    let stored = seeds(plan.stored);
    let margin = match (plan.standing, players.who(side)) {
        (Standing::Best(margin), _) => Value::Proven(margin),
        (Standing::Likely(estimate), _) => Value::Estimated(estimate),
        (Standing::Richest { wins: true } | Standing::Wins, Who::You) => {
            return format!("It stores {stored}. That is a proven win: you hold more than half.");
        }
        (Standing::Richest { wins: true } | Standing::Wins, Who::Named(name)) => {
            return format!(
                "It stores {stored}. That is a proven win: {name} holds more than half."
            );
        }
        (Standing::Richest { wins: false }, _) => {
            return format!("It stores {stored}. It is not yet proven to be the best turn.");
        }
    };
    let outlook = outlook(players, side, margin);
    if plan.stored == 0 { outlook } else { format!("It stores {stored}. {outlook}") }
}

/// What the numbers on the pits mean, and whether they are proven.
pub fn progress(analysis: &Analysis) -> &'static str {
    match analysis.unproven() {
        0 => "Each pit shows the mover's final margin with best play. All are proven.",
        _ => "Each pit shows the mover's final margin with best play. Those with ≈ are estimates.",
    }
}
