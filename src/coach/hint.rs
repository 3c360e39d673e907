//! The best pit, and one true sentence on why.

use serde::{Deserialize, Serialize};

use super::analysis::{Value, best_move, best_turn, consider};
use crate::{
    engine::{
        Engine,
        estimator::Effort,
        master::SLICE,
        root::{Goal, Root},
    },
    rules::{Hole, Landing, Move, Pit, Position, Variant},
    text,
};

/// With more seeds than this in play, the ending is too far off to be the reason.
const ENDING_SEEDS: u8 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub pit: Pit,
    pub reason: String,
    pub value: Value,
}

/// `None` if the game is over.
pub fn hint(position: Position, engine: &mut Engine) -> Option<Hint> {
    let mut root = Root::new(position, engine, Effort::best_moves(10_000)).with_book(engine);
    if root.prove(engine.solver(2 * SLICE), Goal::Best).is_err() {
        root.estimate(engine, Effort::best_moves(SLICE));
    }
    let value = Value::of_position(&root);
    let (turn, _) = best_turn(&root, engine);
    let first = turn.first()?;
    let reason = tactic(&turn)
        .or_else(|| {
            rescue(first, engine.variant())
                .map(|seeds| format!("saves {} from capture", text::seeds(seeds)))
        })
        .or_else(|| hoard(first, engine))
        .unwrap_or_else(|| outcome(value));
    Some(Hint { pit: first.pit, reason: format!("Pit {} {reason}.", first.pit), value })
}

/// What a move captured, if anything.
pub(super) fn captured(played: &Move) -> u8 {
    if let Landing::Capture { seeds, .. } = played.landing { seeds } else { 0 }
}

fn tactic(turn: &[Move]) -> Option<String> {
    let capture = |played: &Move| format!("captures {}", text::seeds(captured(played)));
    match turn {
        [only] => (captured(only) > 0).then(|| capture(only)),
        [_, last] if captured(last) > 0 => {
            Some(format!("gives a free turn, and then pit {} {}", last.pit, capture(last)))
        }
        [_, _] => Some("gives a free turn".to_owned()),
        [free @ .., last] => {
            let ending =
                if captured(last) > 0 { format!(" that {}", capture(last)) } else { String::new() };
            Some(format!("starts a run of {} free turns{ending}", free.len()))
        }
        [] => None,
    }
}

/// The move that captures most within the mover's turn, free turns included.
pub(super) fn biggest_capture(position: &Position, variant: Variant) -> Option<Move> {
    let captures = position.moves_by(variant).filter_map(|played| {
        if played.goes_again() { biggest_capture(&played.after, variant) } else { Some(played) }
    });
    captures.filter(|played| captured(played) > 0).max_by_key(captured)
}

/// How many seeds the opponent threatened to capture from one pit, if after `played` no capture
/// takes more than one seed of the mover's.
pub(super) fn rescue(played: &Move, variant: Variant) -> Option<u8> {
    let passed = Position::new(played.before.holes(), !played.side).ok()?;
    let Landing::Capture { pit, .. } = biggest_capture(&passed, variant)?.landing else {
        return None;
    };
    let at_risk = played.before.seeds(Hole::Pit(played.side, pit.across()));
    let is_safe = biggest_capture(&played.after, variant).is_none_or(|reply| captured(&reply) <= 2);
    (at_risk >= 2 && is_safe && !played.goes_again() && !played.after.is_over()).then_some(at_risk)
}

/// True of a move that gives nothing away, when best play ends in the mover's sweep.
fn hoard(played: &Move, engine: &mut Engine) -> Option<String> {
    let side = played.side;
    if played.before.seeds_in_play() > ENDING_SEEDS
        || played.after.row_total(side) < played.before.row_total(side)
    {
        return None;
    }
    let mut last = *played;
    while !last.after.is_over() {
        let root = Some(consider(last.after, engine)).filter(|it| it.has_reached(Goal::Best))?;
        last = best_move(&root, engine)?;
    }
    let (_, seeds) = last.sweep.filter(|&(sweeper, seeds)| sweeper == side && seeds >= 3)?;
    Some(format!("keeps your seeds for the ending, where you sweep up {seeds}"))
}

fn outcome(value: Value) -> String {
    let leads = if value.exact { "leads" } else { "should lead" };
    format!("{leads} to {} with best play", result_in_words(value.margin))
}

/// "a win by 4", "a draw", "a loss by 2".
pub(super) fn result_in_words(margin: i32) -> String {
    match margin {
        0 => "a draw".to_owned(),
        1.. => format!("a win by {margin}"),
        _ => format!("a loss by {}", -margin),
    }
}
