//! The exact share of every position with few seeds, computed backwards from the end.

use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering::Relaxed};

use super::{
    memory::{Block, prefetch},
    pits::{Pits, Sowing, filled, first_pits, row_total, without},
    rank::{Key, all_rows, row_rank, rows_below},
    team,
};
use crate::rules::{Capture, Variant};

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
    /// The pits that are played in full: relays, and the rare laps that come back to the row.
    unlisted: u64,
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
            let is_alone = last < 6 && after.to_le_bytes()[last] == 1;
            let may_relay = variant == Variant::Avalanche && last != 6 && !is_alone;
            if may_relay || pit + usize::from(pits.to_le_bytes()[pit]) > 12 {
                row.unlisted |= 1 << (8 * pit);
            } else if last == 6 {
                row.free_turns[row.free_turn_count] = left;
                row.free_turn_count += 1;
            } else {
                row.passes[row.pass_count] = if is_alone && variant.capture() != Capture::None {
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

/// The table while it is being filled.
#[derive(Clone, Copy)]
struct Builder<'a> {
    variant: Variant,
    rows: &'a [u64],
    runs: &'a [u32],
    shares: &'a [AtomicU8],
}

impl Builder<'_> {
    /// Rows are taken this many at a time, so that the bytes they read stay in the cache.
    const TILE: usize = 64;

    /// Solves the positions in which one row holds `fewer` seeds and the other `more`.
    ///
    /// A move stores seeds, or else lowers the rank of the mover's row and passes the turn. So in
    /// order of rank each position comes after those it leads to, given all with fewer seeds.
    fn solve_split(self, fewer: usize, more: usize) {
        let holding = |seeds: usize| &self.rows[rows_below(seeds)..rows_below(seeds + 1)];
        let ranked = |rows: &[u64]| rows.iter().map(|&it| Row::new(it, self.variant)).collect();
        let small: Vec<Row> = ranked(holding(fewer));
        for tile in holding(more).chunks(Self::TILE).map(ranked) {
            for b in &small {
                for a in tile.iter().filter(|a| b.rank <= a.rank) {
                    self.solve(a, b, (fewer + more) as i32);
                    self.solve(b, a, (fewer + more) as i32);
                }
            }
        }
    }

    #[inline(always)]
    fn solve(self, own: &Row, other: &Row, seeds: i32) {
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
        for pit in filled(own.unlisted) {
            let step = Pits { own: own.pits, other: other.pits }.sow(pit, seeds, self.variant);
            best = best.max(step.share(self.share(Key::of(step.pits))));
        }
        self.set(Key { own: own.rank, other: other.rank }, best);
    }

    #[inline(always)]
    fn share(self, key: Key) -> i32 {
        self.shares[index(self.runs, key)].load(Relaxed).into()
    }

    #[inline(always)]
    fn set(self, key: Key, share: i32) {
        self.shares[index(self.runs, key)].store(share as u8, Relaxed);
    }
}

#[inline(always)]
fn index(runs: &[u32], key: Key) -> usize {
    (runs[key.own as usize] + key.other) as usize
}

impl Endgames {
    /// The table's index is 32 bits wide, and this many seeds nearly fill it.
    pub const MAX_SEEDS: u8 = 27;

    /// The memory that the table takes while it is built.
    pub fn bytes(seeds: u8) -> u64 {
        let most = usize::from(seeds);
        let holding = |seeds: usize| (rows_below(seeds + 1) - rows_below(seeds)) as u64;
        let for_each_row = |own: usize| rows_below(most - own + 1) + size_of::<(u64, u32)>();
        (0..=most).map(|own| holding(own) * for_each_row(own) as u64).sum()
    }

    /// Solves every position with at most `seeds` seeds in play.
    pub fn build(seeds: u8, variant: Variant, threads: usize) -> Self {
        let most = usize::from(seeds);
        let rows = all_rows(most);
        let mut size = 0;
        let runs = rows.iter().map(|&row| {
            let start = size;
            size += rows_below(most - row_total(row) as usize + 1);
            u32::try_from(start).expect("the table is under 4 GB")
        });
        let runs: Vec<u32> = runs.collect();
        let mut shares = Block::zeroed(size);
        let builder = Builder { variant, rows: &rows, runs: &runs, shares: shares.shared() };

        // With either row empty the game is over, and the mover sweeps whatever it holds.
        for (own, &row) in (0..).zip(&rows) {
            builder.set(Key { own, other: 0 }, row_total(row));
        }
        // The splits of one total need nothing of each other. The evenest are the largest.
        for total in 2..=most {
            let splits: Vec<usize> = (1..=total / 2).rev().collect();
            let next = AtomicUsize::new(0);
            team::run(threads.min(splits.len()), || {
                while let Some(&fewer) = splits.get(next.fetch_add(1, Relaxed)) {
                    builder.solve_split(fewer, total - fewer);
                }
            });
        }
        Self { seeds: seeds.into(), runs, shares }
    }

    /// The most seeds in play that the table covers.
    pub fn seeds(&self) -> i32 {
        self.seeds
    }

    /// The mover's share in a position that the table covers.
    #[inline(always)]
    pub fn share(&self, key: Key) -> i32 {
        self.shares[index(&self.runs, key)].into()
    }

    #[inline(always)]
    pub fn prefetch(&self, key: Key) {
        prefetch(&self.shares[index(&self.runs, key)]);
    }
}
