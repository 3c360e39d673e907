//! What follows from the six-seed book: its moves win, so every reply to one loses.

use std::{collections::HashMap, sync::LazyLock};

use super::{
    book::{self, BookEntry},
    sorted::from_south,
};
use crate::rules::{Position, Side, Variant};

const ALL_SEEDS: u8 = 72;

/// Whether the mover wins, in each position from a move of the book up to Master's next.
static MOVER_WINS: LazyLock<HashMap<Position, bool>> = LazyLock::new(|| {
    let mut known = HashMap::new();
    let mut waiting = Vec::new();
    for line in book::SIX_SEEDS.lines() {
        let BookEntry { position, pits, .. } = line.parse().expect("the shipped books are tested");
        let booked = position.moves_by(Variant::Standard).filter(|it| pits.contains(&it.pit));
        waiting.extend(booked.map(|it| it.after));
    }
    while let Some(position) = waiting.pop() {
        let Some(mover) = position.to_move() else { continue };
        known.insert(from_south(&position), mover == Side::South);
        if mover == Side::North {
            waiting.extend(position.moves_by(Variant::Standard).map(|it| it.after));
        }
    }
    known
});

/// Whether the mover wins or loses, if the book shows either.
pub fn mover_wins(position: &Position, variant: Variant) -> Option<bool> {
    // No other game waits for the table to be made.
    if variant != Variant::Standard || position.holes().iter().sum::<u8>() != ALL_SEEDS {
        return None;
    }
    MOVER_WINS.get(&from_south(position)).copied()
}
