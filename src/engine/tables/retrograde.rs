//! Fills the endgame table, from the end of the game backwards.
//!
//! A move stores seeds, or else lowers the rank of the mover's row and passes the turn. So with
//! fewer seeds first, and both rows in order of rank, a position comes after all that it leads to.
//! One row meets a whole tile of others at a time, in loops that only look up and compare.

use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering::Relaxed};

use super::rank::{Key, row_rank, rows_below};
use crate::{
    engine::{
        pits::{Pits, STORE, Sowing, filled, first_pits, row_total, without},
        search::team,
    },
    rules::{Capture, Variant},
};

/// Few enough rows that the bytes they read stay in the cache.
const TILE: usize = 128;

/// What a move can do to the other row: give its first 0 to 6 pits a seed, or capture a pit.
const EFFECTS: usize = 13;
const CAPTURES_FROM: usize = 7;

#[derive(Clone, Copy)]
enum RowMove {
    /// With the rank of the row that it leaves.
    FreeTurn(u32),
    /// With the rank of the row that it leaves if the other row stays as it is, and if it changes.
    Pass { effect: usize, left: [u32; 2] },
    /// A relay, or a lap that comes back to the row. It depends on both rows, and is played in full.
    Long { pit: usize },
}

fn moves(row: u64, variant: Variant) -> impl Iterator<Item = RowMove> {
    filled(row).map(move |pit| {
        let sowing = Sowing::of(row, pit);
        let after = row.wrapping_add(sowing.own);
        let last = usize::from(sowing.last);
        let is_alone = sowing.last < STORE && after.to_le_bytes()[last] == 1;
        let may_relay = variant == Variant::Avalanche && sowing.last != STORE && !is_alone;
        let left = row_rank(after);
        if may_relay || pit + usize::from(row.to_le_bytes()[pit]) > 12 {
            RowMove::Long { pit }
        } else if sowing.last == STORE {
            RowMove::FreeTurn(left)
        } else if is_alone && variant.capture() != Capture::None {
            let stored = row_rank(without(after, last));
            let with_nothing_across = if variant == Variant::EmptyCapture { stored } else { left };
            RowMove::Pass { effect: CAPTURES_FROM + 5 - last, left: [with_nothing_across, stored] }
        } else {
            RowMove::Pass { effect: last.saturating_sub(STORE.into()), left: [left; 2] }
        }
    })
}

/// A row, with all that can become of it already ranked.
struct Row {
    pits: u64,
    rank: usize,
    /// Where its own run starts, and that of the row after each effect.
    run: u32,
    suffered: [u32; EFFECTS],
}

/// Rows of consecutive rank, with their moves sorted by kind. A `u8` is a place in the tile.
#[derive(Default)]
struct Tile {
    rows: Vec<Row>,
    /// [`Row::suffered`], by effect.
    suffered: [Vec<u32>; EFFECTS],
    /// With the run of the row that is left.
    free_turns: Vec<(u8, u32)>,
    passes: [Vec<(u8, [u32; 2])>; EFFECTS],
    long_moves: Vec<(u8, usize)>,
}

#[derive(Clone, Copy)]
pub(crate) struct EndgameBuilder<'a> {
    pub variant: Variant,
    /// Every row, by rank.
    pub rows: &'a [u64],
    pub runs: &'a [u32],
    pub shares: &'a [AtomicU8],
}

impl EndgameBuilder<'_> {
    pub(crate) fn fill(self, most_seeds: usize, threads: usize) {
        // With either row empty the game is over, and the mover sweeps whatever it holds.
        for (&run, &row) in self.runs.iter().zip(self.rows) {
            self.shares[run as usize].store(row_total(row) as u8, Relaxed);
        }
        // The splits of one total need nothing of each other. The evenest are the largest.
        for total in 2..=most_seeds {
            let taken = AtomicUsize::new(0);
            team::run(threads.min(total / 2), || {
                while let fewer @ 1.. = (total / 2).saturating_sub(taken.fetch_add(1, Relaxed)) {
                    self.solve_split(fewer, total - fewer);
                }
            });
        }
    }

    /// Solves the positions in which one row holds `fewer` seeds and the other `more`.
    fn solve_split(self, fewer: usize, more: usize) {
        let holding = |seeds: usize| &self.rows[rows_below(seeds)..rows_below(seeds + 1)];
        let with_moves = |&pits: &u64| (self.row(pits), moves(pits, self.variant).collect());
        let small: Vec<(Row, Vec<RowMove>)> = holding(fewer).iter().map(with_moves).collect();
        let seeds = (fewer + more) as u8;
        for tile in holding(more).chunks(TILE).map(|rows| self.tile(rows)) {
            let end = tile.rows[0].rank + tile.rows.len();
            for (row, moves) in small.iter().take_while(|(row, _)| row.rank < end) {
                self.solve_row_to_move(row, moves, &tile, seeds);
                self.solve_tile_to_move(&tile, row, seeds);
            }
        }
    }

    fn row(self, pits: u64) -> Row {
        // A row that is too full for the table is never looked up.
        let run = |row: u64| self.runs.get(row_rank(row) as usize).copied().unwrap_or(0);
        let suffered = std::array::from_fn(|effect| match effect.checked_sub(CAPTURES_FROM) {
            Some(pit) => run(without(pits, pit)),
            None => run(pits + first_pits(effect)),
        });
        Row { pits, rank: row_rank(pits) as usize, run: run(pits), suffered }
    }

    fn tile(self, rows: &[u64]) -> Tile {
        let mut tile = Tile::default();
        for (place, &pits) in (0..=u8::MAX).zip(rows) {
            let row = self.row(pits);
            for (runs, run) in tile.suffered.iter_mut().zip(row.suffered) {
                runs.push(run);
            }
            tile.rows.push(row);
            for it in moves(pits, self.variant) {
                match it {
                    RowMove::FreeTurn(left) => {
                        tile.free_turns.push((place, self.runs[left as usize]))
                    }
                    RowMove::Pass { effect, left } => tile.passes[effect].push((place, left)),
                    RowMove::Long { pit } => tile.long_moves.push((place, pit)),
                }
            }
        }
        tile
    }

    fn solve_row_to_move(self, own: &Row, moves: &[RowMove], tile: &Tile, seeds: u8) {
        let mut best = [0; TILE];
        let best = &mut best[..tile.rows.len()];
        let against_tile = |run: u32| &self.shares[run as usize + tile.rows[0].rank..];
        for &it in moves {
            match it {
                RowMove::FreeTurn(left) => {
                    for (best, next) in best.iter_mut().zip(against_tile(self.runs[left as usize]))
                    {
                        raise(best, 1 + next.load(Relaxed));
                    }
                }
                // Whatever the opponent does not get of the seeds in play is the mover's.
                RowMove::Pass { effect, left: [left, same] } if left == same => {
                    for (best, &run) in best.iter_mut().zip(&tile.suffered[effect]) {
                        raise(best, seeds - self.share(run, left));
                    }
                }
                RowMove::Pass { effect, left } => {
                    let runs = tile.suffered[effect].iter().zip(&tile.suffered[0]);
                    for (best, (&run, &before)) in best.iter_mut().zip(runs) {
                        raise(best, seeds - self.share(run, left[usize::from(run != before)]));
                    }
                }
                RowMove::Long { pit } => {
                    for (best, other) in best.iter_mut().zip(&tile.rows) {
                        raise(best, self.after_long_move(own, pit, other, seeds));
                    }
                }
            }
        }
        for (share, &best) in against_tile(own.run).iter().zip(&*best) {
            share.store(best, Relaxed);
        }
    }

    fn solve_tile_to_move(self, tile: &Tile, other: &Row, seeds: u8) {
        let mut best = [0; TILE];
        for (passes, run) in tile.passes.iter().zip(other.suffered) {
            let is_changed = usize::from(run != other.run);
            for (place, left) in passes {
                raise(&mut best[usize::from(*place)], seeds - self.share(run, left[is_changed]));
            }
        }
        for &(place, run) in &tile.free_turns {
            raise(&mut best[usize::from(place)], 1 + self.share(run, other.rank as u32));
        }
        for &(place, pit) in &tile.long_moves {
            let place = usize::from(place);
            raise(&mut best[place], self.after_long_move(&tile.rows[place], pit, other, seeds));
        }
        for (&run, best) in tile.suffered[0].iter().zip(best) {
            self.shares[run as usize + other.rank].store(best, Relaxed);
        }
    }

    fn after_long_move(self, own: &Row, pit: usize, other: &Row, seeds: u8) -> u8 {
        let step = Pits { own: own.pits, other: other.pits }.sow(pit, seeds.into(), self.variant);
        let Key { own, other } = Key::of(step.pits);
        step.share(self.share(self.runs[own as usize], other).into()) as u8
    }

    #[inline(always)]
    fn share(self, run: u32, other_rank: u32) -> u8 {
        self.shares[run as usize + other_rank as usize].load(Relaxed)
    }
}

#[inline(always)]
fn raise(best: &mut u8, share: u8) {
    *best = share.max(*best);
}
