//! The exact share of every position with few seeds, computed backwards from the end.

use super::{
    memory::{Block, prefetch},
    pits::{Pits, filled, row_total},
    rank::{Key, all_rows, rows_below},
};
use crate::rules::Capture;

/// One byte a position. Each row of the mover's has a run of bytes, one for each row that the
/// opponent can hold beside it, in the order of their ranks.
pub struct Endgames {
    seeds: i32,
    /// Where each run starts, by the rank of the mover's row.
    runs: Vec<u32>,
    shares: Block<u8>,
}

impl Endgames {
    /// Solves every position with at most `seeds` seeds in play.
    pub fn build(seeds: u8, capture: Capture) -> Self {
        let most = usize::from(seeds);
        let rows = all_rows(most);
        let mut size = 0;
        let runs = rows.iter().map(|&row| {
            let start = size;
            size += rows_below(most - row_total(row) as usize + 1);
            start as u32
        });
        let mut table =
            Self { seeds: seeds.into(), runs: runs.collect(), shares: Block::zeroed(size) };

        // A move stores seeds, or else lowers the rank of the mover's row and passes the turn.
        // So in this order every position comes after all those that it leads to.
        let holding = |seeds: usize| rows_below(seeds)..rows_below(seeds + 1);
        for total in 2..=most {
            for fewer in 1..=total / 2 {
                for a in holding(total - fewer) {
                    for b in holding(fewer).take_while(|&b| b <= a) {
                        table.solve(Pits { own: rows[a], other: rows[b] }, capture);
                        table.solve(Pits { own: rows[b], other: rows[a] }, capture);
                    }
                }
            }
        }
        table
    }

    fn solve(&mut self, pits: Pits, capture: Capture) {
        let steps = filled(pits.own).map(|pit| pits.sow(pit, pits.seeds(), capture));
        let best = steps.map(|step| step.share(self.share(Key::of(step.pits)))).max();
        let index = self.index(Key::of(pits));
        self.shares[index] = best.unwrap_or(0) as u8;
    }

    /// The most seeds in play that the table covers.
    pub fn seeds(&self) -> i32 {
        self.seeds
    }

    /// The mover's share in a position that the table covers.
    #[inline(always)]
    pub fn share(&self, key: Key) -> i32 {
        self.shares[self.index(key)].into()
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(&self.shares[self.index(key)]);
    }

    #[inline(always)]
    fn index(&self, key: Key) -> usize {
        (self.runs[key.own as usize] + key.other) as usize
    }
}
