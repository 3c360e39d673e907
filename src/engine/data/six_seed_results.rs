//! Results that follow from the six-seed book: each of its moves wins, so every reply loses.

use std::{collections::HashMap, sync::LazyLock};

use super::{
    book::{self, BookEntry},
    sorted::with_south_to_move,
};
use crate::rules::{Position, Side, Variant};

const ALL_SEEDS: u8 = 72;

/// Whether the mover wins, for each position after a book move up to Master's next move.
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
        known.insert(with_south_to_move(&position), mover == Side::South);
        if mover == Side::North {
            waiting.extend(position.moves_by(Variant::Standard).map(|it| it.after));
        }
    }
    known
});

/// Returns whether the mover wins or loses, or `None` if the book does not imply either.
pub fn mover_wins(position: &Position, variant: Variant) -> Option<bool> {
    // Checked first, so that other games do not wait for the map to be built.
    if variant != Variant::Standard || position.holes().iter().sum::<u8>() != ALL_SEEDS {
        return None;
    }
    MOVER_WINS.get(&with_south_to_move(position)).copied()
}
