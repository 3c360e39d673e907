//! Splits a line into turns, and measures what moves and turns do.

use crate::rules::{Capture, Hole, Landing, Move, Pit, Position, Variant};

/// A capture: the pit played, the pile taken and the seeds gained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PileCapture {
    /// The pit that was played.
    pub pit: Pit,
    /// The opponent's pit that was emptied, or the last of several.
    pub pile: Pit,
    /// The seeds that went to the store, including the capturing seed.
    pub seeds: u8,
}

impl PileCapture {
    pub(super) fn of(played: &Move) -> Option<Self> {
        let (pile, seeds) = match played.landing {
            Landing::Capture { pit, seeds } => (pit.across(), seeds),
            Landing::Take { pits, seeds } => (pits.last, seeds),
            _ => return None,
        };
        Some(Self { pit: played.pit, pile, seeds })
    }
}

/// One side's consecutive moves: any that earn a free turn, and the move that ends the turn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Turn<'a> {
    pub moves: &'a [Move],
    pub last: &'a Move,
}

impl<'a> Turn<'a> {
    pub(crate) fn first(self) -> &'a Move {
        &self.moves[0]
    }

    pub(crate) fn has_relay(self) -> bool {
        self.moves.iter().any(Move::is_relay)
    }

    pub(crate) fn free_turns(self) -> u8 {
        self.moves.len() as u8 - 1
    }

    pub(crate) fn capture(self) -> Option<PileCapture> {
        PileCapture::of(self.last)
    }

    pub(crate) fn captured(self) -> u8 {
        self.capture().map_or(0, |capture| capture.seeds)
    }

    pub(crate) fn stored(self) -> u8 {
        self.moves.iter().map(stored).sum()
    }

    pub(crate) fn fed(self) -> u8 {
        self.moves.iter().map(fed).sum()
    }
}

/// Splits a line into turns. If the line stops in the middle of a turn, that turn is left out.
pub(super) fn turns(line: &[Move]) -> Vec<Turn<'_>> {
    line.split_inclusive(|played| !played.goes_again())
        .filter_map(|moves| Some(Turn { moves, last: moves.last().filter(|it| !it.goes_again())? }))
        .collect()
}

pub(super) fn pits(line: &[Move]) -> Vec<Pit> {
    line.iter().map(|played| played.pit).collect()
}

/// The seeds that a move put in the mover's store, not counting the final sweep.
pub(super) fn stored(played: &Move) -> u8 {
    let side = played.side;
    played.after.store(side) - played.before.store(side) - played.swept(side)
}

/// The seeds that a move dropped in the opponent's row.
pub(super) fn fed(played: &Move) -> u8 {
    played.path().filter(|hole| matches!(*hole, Hole::Pit(side, _) if side != played.side)).count()
        as u8
}

/// The mover's pits that give a free turn, from 1 to 6.
pub(super) fn free_turn_pits(position: Position, variant: Variant) -> Vec<Pit> {
    position.moves_by(variant).filter(Move::goes_again).map(|it| it.pit).collect()
}

/// The opponent's moves that would have earned a free turn, until `turn` dropped seeds in their
/// pits.
pub(super) fn spoiled_free_turns(turn: Turn, variant: Variant) -> Vec<Move> {
    let other = !turn.last.side;
    let is_spoiled = |threat: &Move| {
        let mut drops = turn.moves.iter().flat_map(Move::path);
        drops.any(|hole| hole == Hole::Pit(other, threat.pit))
            && !free_turn_pits(turn.last.after, variant).contains(&threat.pit)
    };
    let threats = turn.first().before.with_mover(other).moves_by(variant);
    threats.filter(|it| it.goes_again() && !it.is_relay() && is_spoiled(it)).collect()
}

/// An opposing relay that would have ended in their store, and no longer does after `turn`.
pub(super) fn blocked_relay(turn: Turn, variant: Variant) -> Option<Move> {
    let still_free = free_turn_pits(turn.last.after, variant);
    let mut threats = turn.first().before.with_mover(!turn.last.side).moves_by(variant);
    threats.find(|it| it.goes_again() && it.is_relay() && !still_free.contains(&it.pit))
}

/// The largest capture that the mover can make this turn, including after free turns.
pub(super) fn biggest_capture(position: &Position, variant: Variant) -> Option<PileCapture> {
    if variant.capture() == Capture::None {
        return None;
    }
    let captures = position.moves_by(variant).filter_map(|played| {
        if played.goes_again() {
            biggest_capture(&played.after, variant)
        } else {
            PileCapture::of(&played)
        }
    });
    captures.max_by_key(|capture| capture.seeds)
}

/// The shortest turn that captures the same pile as [`biggest_capture`].
pub(super) fn biggest_capture_turn(position: &Position, variant: Variant) -> Option<Vec<Move>> {
    shortest_capture_turn(position, biggest_capture(position, variant)?.pile, variant)
}

fn shortest_capture_turn(position: &Position, pile: Pit, variant: Variant) -> Option<Vec<Move>> {
    let captures = position.moves_by(variant).filter_map(|played| match played.goes_again() {
        true => Some([vec![played], shortest_capture_turn(&played.after, pile, variant)?].concat()),
        false => PileCapture::of(&played).filter(|it| it.pile == pile).map(|_| vec![played]),
    });
    captures.min_by_key(Vec::len)
}

/// Returns the size of the pile that `played` saves from capture. A pile is saved if the opponent
/// threatened to capture two or more seeds, and afterwards can capture at most one.
pub(super) fn rescued_seeds(played: &Move, variant: Variant) -> Option<u8> {
    if played.after.to_move() != Some(!played.side) {
        return None;
    }
    let passed = played.before.with_mover(!played.side);
    let at_risk = passed.seeds(Hole::Pit(played.side, biggest_capture(&passed, variant)?.pile));
    let is_safe = biggest_capture(&played.after, variant).is_none_or(|reply| reply.seeds <= 2);
    (at_risk >= 2 && is_safe).then_some(at_risk)
}
