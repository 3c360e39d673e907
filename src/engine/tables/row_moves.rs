//! Every move of the rows that hold one number of seeds, sorted by what it does to the other row.

use super::rank::{row_place, rows_of};
use crate::{
    engine::pits::{Pits, STORE, Sowing, filled, without},
    rules::{Capture, Variant},
};

/// The places of a row before a move and after it.
#[derive(Clone, Copy)]
pub(super) struct RowMove {
    pub from: u32,
    pub to: u32,
}

#[derive(Default)]
pub(super) struct RowMoves {
    pub seeds: usize,
    pub rows: Vec<u64>,
    pub free_turns: Vec<RowMove>,
    /// Those that feed the other row's first 1 to 6 pits, in the order of `to`.
    pub feeding: [Vec<RowMove>; 6],
    /// By the pit across, in the order of `to`.
    pub captures: [Vec<RowMove>; 6],
    /// What those are instead when that pit is empty, if the seed then stays.
    pub misses: [Vec<RowMove>; 6],
    /// Those that stay in the row, whatever the other holds.
    pub quiet: Vec<RowMove>,
    /// A row's place and a pit, for a relay or a lap. It depends on both rows, and is played in full.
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
            list.sort_by_key(|it| it.to);
        }
        Self { rows, ..moves }
    }

    fn add(&mut self, from: u32, row: u64, pit: usize, variant: Variant) {
        let leaving = |row: u64| RowMove { from, to: row_place(row) as u32 };
        let sowing = Sowing::of(row, pit);
        let after = row.wrapping_add(sowing.own);
        let last = usize::from(sowing.last);
        if pit + usize::from(row.to_le_bytes()[pit]) > 12 {
            self.long.push((from, pit));
        } else if sowing.last == STORE {
            self.free_turns.push(leaving(after));
        } else if variant == Variant::Avalanche {
            // A relay that stores nothing has not met the other row, so any row will do.
            let step = Pits { own: row, other: 1 }.sow(pit, self.seeds as i32 + 1, variant);
            match step.gain {
                0 => self.quiet.push(leaving(step.pits.other)),
                _ => self.long.push((from, pit)),
            }
        } else if sowing.last > STORE {
            self.feeding[last - 7].push(leaving(after));
        } else if after.to_le_bytes()[last] == 1 && variant.capture() != Capture::None {
            self.captures[5 - last].push(leaving(without(after, last)));
            if variant.capture() == Capture::Standard {
                self.misses[5 - last].push(leaving(after));
            }
        } else {
            self.quiet.push(leaving(after));
        }
    }
}
