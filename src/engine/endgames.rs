//! The exact share of every position with few seeds, computed backwards from the end.

use super::{
    memory::{Block, prefetch},
    pits::{Pits, Sowing, filled, row_total},
    rank::{Key, all_rows, row_rank, rows_below},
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

/// A row with all that a move can turn it into already ranked, so that the inner loop of the
/// build only adds and looks up.
struct Row {
    pits: u64,
    rank: u32,
    moves: [RowMove; 6],
    move_count: usize,
    /// The row's rank after it is given 0 to 6 seeds, one a pit.
    fed: [u32; 7],
    /// The row's rank after each pit is captured.
    robbed: [u32; 6],
}

#[derive(Clone, Copy)]
enum RowMove {
    FreeTurn {
        left: u32,
    },
    Pass {
        left: u32,
        given: usize,
    },
    Lone {
        left: u32,
        left_if_stored: u32,
        across: usize,
    },
    /// It comes back round to the mover's row. Rare enough to play in full.
    Lap {
        pit: usize,
    },
}

impl Row {
    fn new(pits: u64) -> Self {
        let mut moves = [RowMove::Lap { pit: 0 }; 6];
        for (slot, pit) in moves.iter_mut().zip(filled(pits)) {
            let sowing = Sowing::of(pits, pit);
            let (after, last) = (pits.wrapping_add(sowing.own), usize::from(sowing.last));
            let left = row_rank(after);
            *slot = if pit + usize::from(pits.to_le_bytes()[pit]) > 12 {
                RowMove::Lap { pit }
            } else if last == 6 {
                RowMove::FreeTurn { left }
            } else if last < 6 && after.to_le_bytes()[last] == 1 {
                let left_if_stored = row_rank(after - (1 << (8 * last)));
                RowMove::Lone { left, left_if_stored, across: 5 - last }
            } else {
                RowMove::Pass { left, given: last.saturating_sub(6) }
            };
        }
        let one_each = |count: usize| ((1 << (8 * count)) - 1) / 0xff;
        Self {
            pits,
            rank: row_rank(pits),
            moves,
            move_count: filled(pits).count(),
            fed: std::array::from_fn(|count| row_rank(pits + one_each(count))),
            robbed: std::array::from_fn(|pit| row_rank(pits & !(0xff << (8 * pit)))),
        }
    }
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
            rows[..rows_below(most / 2 + 1)].iter().map(|&it| Row::new(it)).collect();
        for total in 2..=most {
            for fewer in 1..=total / 2 {
                for a in rows[holding(total - fewer)].iter().map(|&row| Row::new(row)) {
                    for b in small[holding(fewer)].iter().take_while(|b| b.rank <= a.rank) {
                        table.solve(&a, b, total as i32, capture);
                        table.solve(b, &a, total as i32, capture);
                    }
                }
            }
        }
        table
    }

    #[inline(always)]
    fn solve(&mut self, own: &Row, other: &Row, seeds: i32, capture: Capture) {
        // Whatever the opponent does not get of the seeds in play is the mover's.
        let passing = |left: u32, other: u32| seeds - self.share(Key { own: other, other: left });
        let mut best = 0;
        for &option in &own.moves[..own.move_count] {
            best = best.max(match option {
                RowMove::FreeTurn { left } => 1 + self.share(Key { own: left, other: other.rank }),
                RowMove::Pass { left, given } => passing(left, other.fed[given]),
                RowMove::Lone { left, left_if_stored, across } => {
                    let robbed = other.robbed[across];
                    let stored = robbed != other.rank || capture == Capture::Empty;
                    passing(if stored { left_if_stored } else { left }, robbed)
                }
                RowMove::Lap { pit } => {
                    let step = Pits { own: own.pits, other: other.pits }.sow(pit, seeds, capture);
                    step.share(self.share(Key::of(step.pits)))
                }
            });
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
