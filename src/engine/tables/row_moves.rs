//! Lists of moves for building the endgame table, grouped by their effect on the opponent's row.

use super::rank::{row_place, rows_of};
use crate::{
    engine::pits::{Pits, STORE, SowingDelta, filled, without},
    rules::Variant,
};

/// A move, as the [`row_place`] of the mover's row before and after it.
#[derive(Clone, Copy)]
pub(super) struct RowMove {
    pub from: u32,
    pub to: u32,
}

/// Every move of every row that holds a given number of seeds.
#[derive(Default)]
pub(super) struct RowMoves {
    pub seeds: usize,
    pub rows: Vec<u64>,
    pub free_turns: Vec<RowMove>,
    /// The moves that sow into the first 1 to 6 pits of the other row, each list sorted by `to`.
    pub feeding: [Vec<RowMove>; 6],
    /// The captures, indexed by the opposite pit, each list sorted by `to`.
    pub captures: [Vec<RowMove>; 6],
    /// The same moves when the opposite pit is empty, if the rules then leave the last seed in
    /// place.
    pub misses: [Vec<RowMove>; 6],
    /// The moves that stay within the row, whatever the other row holds.
    pub quiet: Vec<RowMove>,
    /// The moves that go round the board or continue as an avalanche, each as a row's place and a
    /// pit. Their outcome depends on both rows, so they are sown in full.
    pub long: Vec<(u32, usize)>,
}

impl RowMoves {
    pub(super) fn holding(seeds: usize, variant: Variant) -> Self {
        let mut moves = Self { seeds, ..Self::default() };
        let rows = rows_of(seeds);
        for (from, &row) in (0..).zip(&rows) {
            for pit in filled(row) {
                moves.add(from, row, pit, variant);
            }
        }
        for list in moves.feeding.iter_mut().chain(&mut moves.captures) {
            // An `i32` key shares its sorting code with `sort_descending`, for a smaller download.
            list.sort_by_cached_key(|it| it.to as i32);
        }
        Self { rows, ..moves }
    }

    fn add(&mut self, from: u32, row: u64, pit: usize, variant: Variant) {
        let leaving = |row: u64| RowMove { from, to: row_place(row) as u32 };
        let delta = SowingDelta::of(row, pit);
        let after = row.wrapping_add(delta.own);
        let last = usize::from(delta.last);
        let is_lap = pit + usize::from(row.to_le_bytes()[pit]) > 12;
        let lands_alone = delta.last < STORE && after.to_le_bytes()[last] == 1;
        match variant {
            _ if is_lap => self.long.push((from, pit)),
            _ if delta.last == STORE => self.free_turns.push(leaving(after)),
            Variant::Oware => crate::engine::not_for_oware(),
            Variant::Avalanche => {
                // A move that stores nothing never reaches the other row, so any row will do.
                let step = Pits { own: row, other: 1 }.sow(pit, self.seeds as i32 + 1, variant);
                match step.gain {
                    0 => self.quiet.push(leaving(step.pits.other)),
                    _ => self.long.push((from, pit)),
                }
            }
            _ if delta.last > STORE => self.feeding[last - 7].push(leaving(after)),
            Variant::Standard if lands_alone => {
                self.captures[5 - last].push(leaving(without(after, last)));
                self.misses[5 - last].push(leaving(after));
            }
            Variant::EmptyCapture if lands_alone => {
                self.captures[5 - last].push(leaving(without(after, last)));
            }
            Variant::Standard | Variant::EmptyCapture | Variant::NoCapture => {
                self.quiet.push(leaving(after));
            }
        }
    }
}
