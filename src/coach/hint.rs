//! Hints, and the explanation of what a good turn achieves.

use serde::{Deserialize, Serialize};

use super::{
    contrast::{COUNTABLE_TURNS, MAX_ENDING_TURNS, starves},
    reason::Reason,
    remark::Remark,
    turn::{
        PileCapture, Turn, biggest_capture, biggest_capture_turn, fed, rescued_seeds,
        spoiled_free_turns, turns,
    },
    value::Value,
};
use crate::rules::{Move, Sowing, Variant};

/// The smallest future capture or sweep that is worth mentioning. An immediate capture may be
/// smaller.
const MIN_CAPTURE: u8 = 3;

/// A recommended move, with a remark on what it achieves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub remark: Remark,
    /// The mover's margin. If this is an estimate, the move is not proven to be best.
    pub margin: Value,
}

/// Explains what the first turn of `line` achieves. Any moves after that turn must be proven best.
pub(super) fn explain_turn(line: &[Move], variant: Variant) -> Remark {
    let turns = turns(line);
    let reason = find_reason(&turns, variant).unwrap_or(Reason::Deep);
    let shown = turns.iter().take(3).map(|turn| turn.moves.len()).sum::<usize>().max(1);
    let risk =
        if reason == Reason::DeniesCapture { avoided_capture(&line[0], variant) } else { None };
    Remark::for_good_turn(reason, &line[..shown], &risk.unwrap_or_default(), variant)
}

/// Tests the reasons from the most immediate to the most distant, and returns the first that holds.
fn find_reason(turns: &[Turn], variant: Variant) -> Option<Reason> {
    let turn = *turns.first()?;
    let played = turn.first();
    let next = turns.get(2).copied();
    let is_worthwhile = |capture: PileCapture| capture.seeds >= MIN_CAPTURE;
    let threat = biggest_capture(&turn.last.after.with_mover(played.side), variant);
    let threatens = threat.is_some_and(is_worthwhile);
    let captures_next = next.and_then(Turn::capture).is_some_and(is_worthwhile);
    let keeps_seeds = variant.sowing() == Sowing::Single
        && fed(played) == 0
        && played.before.moves_by(variant).any(|it| fed(&it) > 0);
    let when = |is_true: bool, reason: Reason| is_true.then_some(reason);
    when(played.before.legal_moves().count() == 1, Reason::OnlyMove)
        .or_else(|| immediate_reason(turn, variant))
        .or_else(|| when(rescued_seeds(played, variant).is_some(), Reason::Rescues))
        .or_else(|| when(captures_next && threatens, Reason::Threatens))
        .or_else(|| when(captures_next, Reason::CapturesLater))
        .or_else(|| ending_reason(turns))
        .or_else(|| when(!spoiled_free_turns(turn, variant).is_empty(), Reason::Spoils))
        .or_else(|| when(avoided_capture(played, variant).is_some(), Reason::DeniesCapture))
        .or_else(|| when(threatens, Reason::Threatens))
        .or_else(|| when(next?.has_relay() && next?.stored() > 2, Reason::RelaysLater))
        .or_else(|| when(next?.free_turns() > 1, Reason::RunLater))
        .or_else(|| when(keeps_seeds, Reason::StaysHome))
}

/// Looks for a relay, a capture or a free turn in the turn itself.
fn immediate_reason(turn: Turn, variant: Variant) -> Option<Reason> {
    if turn.has_relay() && turn.stored() > 1 {
        Some(Reason::Relays)
    } else if turn.captured() > turn.free_turns().max(1) {
        Some(Reason::of_capture(turn))
    } else {
        (turn.free_turns() > 0).then(|| Reason::of_run(turn, variant))
    }
}

/// Looks for a reason in how the game ends, if the line reaches the end.
fn ending_reason(turns: &[Turn]) -> Option<Reason> {
    let end = turns.last().filter(|turn| turn.last.after.is_over())?.last;
    let side = turns[0].last.side;
    match end.swept(side) {
        0 if end.side == side && end.after.lead(side) > 0 && turns.len() <= COUNTABLE_TURNS => {
            Some(Reason::GoesOut)
        }
        ..MIN_CAPTURE => None,
        _ if turns[0].fed() > 0 || turns.len() > MAX_ENDING_TURNS => None,
        _ if starves(turns[0]) => Some(Reason::Starves),
        _ => Some(Reason::Sweeps),
    }
}

/// If `played` allows no capture, returns the opponent's turn that makes the largest capture that
/// another move would have allowed.
fn avoided_capture(played: &Move, variant: Variant) -> Option<Vec<Move>> {
    if biggest_capture(&played.after, variant).is_some() {
        return None;
    }
    let rivals = played.before.moves_by(variant).filter(|rival| !rival.goes_again());
    let risks = rivals.filter_map(|rival| biggest_capture_turn(&rival.after, variant));
    let seeds = |turn: &Vec<Move>| turn.last().and_then(PileCapture::of).map_or(0, |it| it.seeds);
    risks.filter(|turn| seeds(turn) >= MIN_CAPTURE).max_by_key(seeds)
}
