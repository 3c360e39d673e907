//! Results that follow from the six-seed book: each of its moves wins, so every reply loses.

use std::collections::HashMap;

use super::{book::BookEntry, file::DataFile, sorted::with_south_to_move, store::EngineData};
use crate::rules::{Position, Side, Variant};

const ALL_SEEDS: u8 = 72;

/// Whether the mover wins, for each position after a book move up to Master's next move.
fn implied_results(data: &EngineData) -> HashMap<Position, bool> {
    let mut known = HashMap::new();
    let mut waiting = Vec::new();
    for BookEntry { position, pits, .. } in data.entries(DataFile::BookFirst6) {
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
}

/// Returns whether the mover wins or loses, or `None` if the book does not imply either.
pub fn mover_wins(data: &EngineData, position: &Position, variant: Variant) -> Option<bool> {
    // Checked first, so that other games do not wait for the map to be built.
    let is_six_seeds = variant == Variant::Standard && position.total_seeds() == ALL_SEEDS;
    if !is_six_seeds || !data.has(DataFile::BookFirst6) {
        return None;
    }
    let results = data.six_seed_results.get_or_init(|| implied_results(data));
    results.get(&with_south_to_move(position)).copied()
}
