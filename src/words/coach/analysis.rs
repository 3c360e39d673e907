//! The text that presents a recommended turn, on the analysis board and the Solver page.

use super::margin::outlook;
use crate::{
    coach::{
        analysis::{Analysis, Plan, PlanStatus},
        value::Value,
    },
    rules::{Game, Side},
    say,
    words::{Players, paragraph, play},
};

/// The heading above a plan's steps.
pub fn title(players: &Players, side: Side, plan: &Plan) -> String {
    let who = players.who(side);
    match plan.status {
        PlanStatus::Best(_) => say!("plan-best", who),
        PlanStatus::Richest { .. } => say!("plan-richest", who),
        PlanStatus::Wins => say!("plan-winning", who),
        PlanStatus::Likely(_) => say!("plan-likely", who),
    }
}

/// The confirmation that is shown after the player follows the last step of a turn.
pub fn done(players: &Players, side: Side, stored: u8) -> String {
    say!("plan-done", who = players.who(side), count = stored)
}

/// Says how many seeds the plan stores, and what result it leads to. `side` is the mover.
pub fn summary(players: &Players, side: Side, plan: &Plan) -> String {
    let stores = say!("plan-stores", count = plan.stored);
    let verdict = match plan.status {
        PlanStatus::Best(margin) => outlook(players, side, Value::Proven(margin)),
        PlanStatus::Likely(estimate) => outlook(players, side, Value::Estimated(estimate)),
        PlanStatus::Richest { wins: true } | PlanStatus::Wins => {
            say!("plan-proven-win", who = players.who(side))
        }
        PlanStatus::Richest { wins: false } => say!("plan-unproven").to_owned(),
    };
    if plan.stored == 0 { verdict } else { paragraph(&[&stores, &verdict]) }
}

/// Explains the numbers on the pits, and says whether they are proven.
pub fn progress(analysis: &Analysis) -> &'static str {
    match analysis.unproven() {
        0 => say!("margins-proven"),
        _ => say!("margins-estimated"),
    }
}

/// The Solver's heading while it waits for an answer.
pub fn whose_turn(players: &Players, side: Side) -> String {
    say!("solver-whose-turn", who = players.who(side))
}

/// Reports the outcome of the Solver's previous turn: the seeds stored, or the result of the game.
pub fn last_turn(players: &Players, turn: &Game) -> String {
    let (side, end) = (turn.start().mover(), turn.position());
    match end.is_over() {
        true => play::turn_or_result(players, &end),
        false => done(players, side, end.store(side) - turn.start().store(side)),
    }
}
