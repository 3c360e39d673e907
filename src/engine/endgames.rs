//! The exact share of every position with few seeds, computed backwards from the end.

use super::{
    memory::{Block, prefetch},
    pits::{Pits, Sowing, filled, first_pits, row_total, without},
    rank::{Key, all_rows, row_rank, rows_below},
};
use crate::rules::Variant;

/// One byte a position. Each row of the mover's has a run of bytes, one for each row that the
/// opponent can hold beside it, in the order of their ranks.
pub struct Endgames {
    seeds: i32,
    /// Where each run starts, by the rank of the mover's row.
    runs: Vec<u32>,
    shares: Block<u8>,
}

/// A row with all that a move can turn it into already ranked, so that the inner loop of the
/// build only adds and looks up.
#[derive(Default)]
struct Row {
    pits: u64,
    rank: u32,
    /// The moves that pass the turn.
    passes: [Pass; 6],
    pass_count: usize,
    /// The row's rank after each free turn.
    free_turns: [u32; 6],
    free_turn_count: usize,
    /// The pits whose seeds come back round to the row. They are rare enough to play in full.
    laps: u64,
    /// The row's rank after it is given 0 to 6 seeds, one a pit, and after each pit is captured.
    suffered: [u32; 16],
}

#[derive(Clone, Copy, Default)]
struct Pass {
    /// What happens to the other row: an index into its `suffered`.
    effect: u8,
    /// The mover's row afterwards, if the other row stays as it is, and if it changes.
    left: [u32; 2],
}

const CAPTURES_FROM: usize = 7;

impl Row {
    fn new(pits: u64, variant: Variant) -> Self {
        let mut row = Self { pits, rank: row_rank(pits), ..Self::default() };
        for count in 0..=6 {
            row.suffered[count] = row_rank(pits + first_pits(count));
        }
        for pit in 0..6 {
            row.suffered[CAPTURES_FROM + pit] = row_rank(without(pits, pit));
        }
        for pit in filled(pits) {
            let sowing = Sowing::of(pits, pit);
            let (after, last) = (pits.wrapping_add(sowing.own), usize::from(sowing.last));
            let left = row_rank(after);
            if pit + usize::from(pits.to_le_bytes()[pit]) > 12 {
                row.laps |= 1 << (8 * pit);
            } else if last == 6 {
                row.free_turns[row.free_turn_count] = left;
                row.free_turn_count += 1;
            } else {
                row.passes[row.pass_count] = if last < 6 && after.to_le_bytes()[last] == 1 {
                    let stored = row_rank(without(after, last));
                    let with_nothing_across =
                        if variant == Variant::EmptyCapture { stored } else { left };
                    Pass {
                        effect: (CAPTURES_FROM + 5 - last) as u8,
                        left: [with_nothing_across, stored],
                    }
                } else {
                    Pass { effect: last.saturating_sub(6) as u8, left: [left; 2] }
                };
                row.pass_count += 1;
            }
        }
        row
    }
}

impl Endgames {
    /// Solves every position with at most `seeds` seeds in play.
    pub fn build(seeds: u8, variant: Variant) -> Self {
        let most = usize::from(seeds);
        let rows = all_rows(most);
        let mut size = 0;
        let runs = rows.iter().map(|&row| {
            let start = size;
            size += rows_below(most - row_total(row) as usize + 1);
            u32::try_from(start).expect("the table is under 4 GB")
        });
        let mut table =
            Self { seeds: seeds.into(), runs: runs.collect(), shares: Block::zeroed(size) };

        // With either row empty the game is over, and the mover sweeps whatever it holds.
        for (own, &row) in (0..).zip(&rows) {
            table.set(own, 0, row_total(row));
        }
        // A move stores seeds, or else lowers the rank of the mover's row and passes the turn.
        // So in this order every position comes after all those that it leads to.
        let holding = |seeds: usize| rows_below(seeds)..rows_below(seeds + 1);
        let small: Vec<Row> =
            rows[..rows_below(most / 2 + 1)].iter().map(|&it| Row::new(it, variant)).collect();
        for total in 2..=most {
            for fewer in 1..=total / 2 {
                for a in rows[holding(total - fewer)].iter().map(|&row| Row::new(row, variant)) {
                    for b in small[holding(fewer)].iter().take_while(|b| b.rank <= a.rank) {
                        table.solve(&a, b, total as i32, variant);
                        table.solve(b, &a, total as i32, variant);
                    }
                }
            }
        }
        table
    }

    #[inline(always)]
    fn solve(&mut self, own: &Row, other: &Row, seeds: i32, variant: Variant) {
        let mut best = 0;
        for pass in &own.passes[..own.pass_count] {
            let next = other.suffered[usize::from(pass.effect & 15)];
            let left = pass.left[usize::from(next != other.rank)];
            // Whatever the opponent does not get of the seeds in play is the mover's.
            best = best.max(seeds - self.share(Key { own: next, other: left }));
        }
        for &left in &own.free_turns[..own.free_turn_count] {
            best = best.max(1 + self.share(Key { own: left, other: other.rank }));
        }
        for pit in filled(own.laps) {
            let step = Pits { own: own.pits, other: other.pits }.sow(pit, seeds, variant);
            best = best.max(step.share(self.share(Key::of(step.pits))));
        }
        self.set(own.rank, other.rank, best);
    }

    #[inline(always)]
    fn set(&mut self, own: u32, other: u32, share: i32) {
        let index = self.index(Key { own, other });
        self.shares[index] = share as u8;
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
