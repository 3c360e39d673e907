//! A turn is one side's moves in a row: any free turns, and the move that ends them.

use serde::{Deserialize, Serialize};

use crate::rules::{Capture, Hole, Landing, Move, Pit, Position, Side, Variant};

/// A capture, as a player would describe it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catch {
    /// The pit that was played.
    pub pit: Pit,
    /// The other side's pit that was emptied.
    pub pile: Pit,
    /// All that went to the store, the capturing seed included.
    pub seeds: u8,
}

impl Catch {
    pub(super) fn of(played: &Move) -> Option<Self> {
        let Landing::Capture { pit, seeds } = played.landing else { return None };
        Some(Self { pit: played.pit, pile: pit.across(), seeds })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Turn<'a> {
    pub moves: &'a [Move],
    pub last: &'a Move,
}

impl Turn<'_> {
    pub(crate) fn free_turns(self) -> u8 {
        self.moves.len() as u8 - 1
    }

    pub(crate) fn catch(self) -> Option<Catch> {
        Catch::of(self.last)
    }

    pub(crate) fn captured(self) -> u8 {
        self.catch().map_or(0, |catch| catch.seeds)
    }

    pub(crate) fn stored(self) -> u8 {
        self.moves.iter().map(stored).sum()
    }

    pub(crate) fn fed(self) -> u8 {
        self.moves.iter().map(fed).sum()
    }
}

/// The whole turns of a line. One that the line stops in the middle of is left out.
pub(super) fn turns(line: &[Move]) -> Vec<Turn<'_>> {
    line.split_inclusive(|played| !played.goes_again())
        .filter_map(|moves| Some(Turn { moves, last: moves.last().filter(|it| !it.goes_again())? }))
        .collect()
}

pub(super) fn pits(line: &[Move]) -> Vec<Pit> {
    line.iter().map(|played| played.pit).collect()
}

/// What a move put in its side's store, apart from the sweep.
pub(super) fn stored(played: &Move) -> u8 {
    let side = played.side;
    played.after.store(side) - played.before.store(side) - swept(played, side)
}

/// The seeds that a move dropped in the other row.
pub(super) fn fed(played: &Move) -> u8 {
    played.path().filter(|hole| matches!(*hole, Hole::Pit(side, _) if side != played.side)).count()
        as u8
}

/// What `side` swept up, if the move ended the game.
pub(super) fn swept(played: &Move, side: Side) -> u8 {
    played.sweep.filter(|&(sweeper, _)| sweeper == side).map_or(0, |(_, seeds)| seeds)
}

/// The largest capture within the mover's turn, free turns included.
pub(super) fn biggest_catch(position: &Position, variant: Variant) -> Option<Catch> {
    if variant.capture() == Capture::None {
        return None;
    }
    let catches = position.moves_by(variant).filter_map(|played| {
        if played.goes_again() { biggest_catch(&played.after, variant) } else { Catch::of(&played) }
    });
    catches.max_by_key(|catch| catch.seeds)
}

/// How many seeds the opponent threatened to capture from one pit, if after `played` no capture
/// takes more than one seed of the mover's.
pub(super) fn rescued(played: &Move, variant: Variant) -> Option<u8> {
    if played.after.to_move() != Some(!played.side) {
        return None;
    }
    let passed = Position::new(played.before.holes(), !played.side).ok()?;
    let at_risk = passed.seeds(Hole::Pit(played.side, biggest_catch(&passed, variant)?.pile));
    let is_safe = biggest_catch(&played.after, variant).is_none_or(|reply| reply.seeds <= 2);
    (at_risk >= 2 && is_safe).then_some(at_risk)
}
