//! Finds out what a move of Oware achieves, alone or compared with a worse one. A reason is always
//! true of the lines that it is given, but it need not account for all of a move's cost.

use std::cmp::Reverse;

use crate::{
    coach::{
        contrast::Contrast,
        reason::Reason,
        remark::Remark,
        turn::{biggest_capture, biggest_capture_turn, fed, stored},
    },
    rules::{Landing, Move, Position, Side, Variant},
};

/// The weight of one seed that is captured in each of the first moves of a line.
const CAPTURE_WEIGHTS: [u32; 6] = [6, 6, 3, 3, 2, 2];
/// The length of line that [`contrast`] needs: those moves, and one to see that a gain lasts.
pub const LINE_LENGTH: usize = CAPTURE_WEIGHTS.len() + 1;
/// A capture after the first two moves must account for at least the cost divided by this.
const COST_SHARE_DIVISOR: i32 = 4;
/// A pit of this many seeds is on its way to going right round.
const BIG_PIT: u8 = 9;
/// The fewest extra moves in hand that are worth mentioning.
const MIN_MOVES_IN_HAND: i32 = 2;

/// Explains what the first move of `line` achieves. Any moves after it must be good play.
pub fn explain_move(line: &[Move]) -> Remark {
    let played = &line[0];
    let rivals = || played.before.moves_by(Variant::Oware).filter(|it| it.pit != played.pit);
    let risks = rivals().filter_map(|rival| biggest_capture_turn(&rival.after, Variant::Oware));
    let risk = risks.max_by_key(|reply| stored(&reply[0])).filter(|_| at_risk(played.after) == 0);
    let captures_next = line.get(2).is_some_and(|it| stored(it) > 0);
    let threatens = threat_of(played.side, played.after) > 0;
    let when = |is_true: bool, reason: Reason| is_true.then_some(reason);
    let reason = when(rivals().next().is_none(), Reason::OnlyMove)
        .or_else(|| capture_reason(played))
        .or_else(|| when(captures_next && threatens, Reason::Aims))
        .or_else(|| when(guards(played), Reason::Guards))
        .or_else(|| when(captures_next, Reason::AimsLater))
        .or_else(|| when(threatens, Reason::Aims))
        .or_else(|| when(risk.is_some(), Reason::LeavesNoTarget))
        .or_else(|| when(rivals().any(|it| builds_big_pit(played, &it)), Reason::BuildsBigPit))
        .or_else(|| when(rivals().any(|it| keeps_moves(played, &it)), Reason::KeepsMoves))
        .unwrap_or(Reason::Deep);
    Remark::for_good_turn(reason, &line[..1], &risk.unwrap_or_default(), Variant::Oware)
}

/// Compares the line of the move played with that of a better move, from the same position.
pub fn contrast<'a>(played: &'a [Move], better: &'a [Move], cost: i32) -> Contrast<'a> {
    let captures = (0..CAPTURE_WEIGHTS.len()).filter_map(|index| {
        let (reason, seeds) = capture_difference(played, better, index)?;
        let is_enough = index < 2 || i32::from(seeds) * COST_SHARE_DIVISOR >= cost;
        is_enough.then_some((reason, seeds, index))
    });
    // On a tie this takes the capture that comes soonest.
    let weight = |seeds: u8, index: usize| Reverse(u32::from(seeds) * CAPTURE_WEIGHTS[index]);
    let (reason, length, is_mostly_later) = match captures.min_by_key(|it| weight(it.1, it.2)) {
        Some((reason, seeds, index)) => (reason, index + 1, 2 * i32::from(seeds) < cost),
        None if builds_big_pit(&better[0], &played[0]) => (Reason::BuildsBigPit, 1, true),
        None if keeps_moves(&better[0], &played[0]) => (Reason::KeepsMoves, 1, true),
        None => (Reason::Deep, LINE_LENGTH, false),
    };
    let cut = |line: &'a [Move]| &line[..length.min(line.len())];
    Contrast { reason, is_mostly_later, played: cut(played), better: cut(better) }
}

/// Looks for seeds that only one line captures at move `index`, and that are not won back at once.
/// Even moves are the mover's, and odd moves the opponent's.
fn capture_difference(played: &[Move], better: &[Move], index: usize) -> Option<(Reason, u8)> {
    let (good, side) = (&better[0], better[0].side);
    let (gaining, other) =
        if index.is_multiple_of(2) { (better, played) } else { (played, better) };
    let capture = gaining.get(index)?;
    let seeds = stored(capture).saturating_sub(other.get(index).map_or(0, stored));
    // The final sweep is left out, or a capture that wins the game might count as a loss of seeds.
    let gain = |it: &Move| i32::from(stored(it)) * if it.side == side { 1 } else { -1 };
    let net_gain = |line: &[Move]| line.iter().take(index + 2).map(gain).sum::<i32>();
    if seeds < 2 || net_gain(better) <= net_gain(played) {
        return None;
    }
    let reason = match index {
        0 => capture_reason(good)?,
        // The better move is no defence if it allows a capture that is about as large.
        1 if at_risk(good.after) + 2 > stored(capture) => return None,
        1 if guards(good) => Reason::Guards,
        1 => Reason::LeavesNoTarget,
        _ if capture.side != side => Reason::GuardsLater,
        _ if capture.skips_its_pit() && builds_big_pit(good, &played[0]) => Reason::BuildsBigPit,
        2 if threat_of(side, good.after) > 0 => Reason::Aims,
        _ => Reason::AimsLater,
    };
    Some((reason, seeds))
}

fn capture_reason(played: &Move) -> Option<Reason> {
    match played.landing {
        Landing::Take { .. } if played.skips_its_pit() => Some(Reason::TakesAfterLap),
        Landing::Take { .. } if played.takes_a_chain() => Some(Reason::TakesChain),
        Landing::Take { .. } => Some(Reason::Takes),
        _ => None,
    }
}

/// The most seeds that the mover can capture.
fn at_risk(position: Position) -> u8 {
    biggest_capture(&position, Variant::Oware).map_or(0, |capture| capture.seeds)
}

/// The most seeds that `side` could capture if it were to move.
fn threat_of(side: Side, position: Position) -> u8 {
    at_risk(position.with_mover(side))
}

/// Whether the opponent threatened a capture, and has none after the move.
fn guards(played: &Move) -> bool {
    threat_of(!played.side, played.before) > 0 && at_risk(played.after) == 0
}

/// Whether `good` leaves the mover a big pit, and a bigger one than `rival` leaves.
fn builds_big_pit(good: &Move, rival: &Move) -> bool {
    let biggest = |it: &Move| it.after.row(it.side).into_iter().max().unwrap_or(0);
    biggest(good) >= BIG_PIT && biggest(good) > biggest(rival)
}

/// Whether `good` leaves the mover clearly more moves in hand than `rival`, and gives no more away.
fn keeps_moves(good: &Move, rival: &Move) -> bool {
    let in_hand = |it: &Move| moves_in_hand(it.after.row(it.side));
    in_hand(good) >= in_hand(rival) + MIN_MOVES_IN_HAND && fed(good) <= fed(rival)
}

/// How many moves a row can make without sowing into the other, if it always plays the last pit
/// that stays at home.
fn moves_in_hand(mut row: [u8; 6]) -> i32 {
    let mut moves = 0;
    while let Some(pit) = (0..6).rfind(|&pit| row[pit] > 0 && pit + usize::from(row[pit]) < 6) {
        let seeds = usize::from(std::mem::take(&mut row[pit]));
        row[pit + 1..=pit + seeds].iter_mut().for_each(|count| *count += 1);
        moves += 1;
    }
    moves
}
