//! Fills the endgame table by retrograde analysis, working backwards from the end of the game.
//!
//! A move that stores a seed leads to a grid with fewer seeds, which is already solved. A *quiet*
//! move stores nothing: it passes the turn, and gives the mover's row a lower [`row_place`]. So a
//! grid is solved together with its *opposite*, in which the other side is to move: first the moves
//! that store, then the quiet moves in order of place.

use std::sync::{Mutex, OnceLock};

use wide::u8x16;

use super::{
    grid::{LANES, index_of, load, start_of, store, transpose, transposed},
    rank::{row_place, rows_holding},
    row_moves::{RowMove, RowMoves},
};
use crate::{
    engine::{
        pits::{Pits, first_pits, row_total, without},
        search::team,
    },
    rules::Variant,
};

/// Estimates the extra memory that two threads need: a scratch grid each, and the lists of moves.
pub(super) fn working_bytes(seeds: usize) -> u64 {
    let moves: usize = (0..seeds).map(|held| 64 * rows_holding(held)).sum();
    2 * (rows_holding(seeds / 2) as u64).pow(2) + moves as u64
}

pub(super) fn fill(shares: &mut [u8], most_seeds: usize, variant: Variant, threads: usize) {
    let lists: Vec<_> = (0..most_seeds).map(|_| OnceLock::new()).collect();
    let moves = |seeds: usize| lists[seeds].get_or_init(|| RowMoves::holding(seeds, variant));
    let spare_grids = Mutex::new(Vec::new());
    for total in 1..=most_seeds {
        let (solved, mut rest) = shares.split_at_mut(start_of(0, total) as usize);
        let cells = |own: usize| rows_holding(own) * rows_holding(total - own);
        let mut grids: Vec<&mut [u8]> =
            (0..=total).filter_map(|own| rest.split_off_mut(..cells(own))).collect();
        // With either row empty the game is over, and the mover sweeps whatever it holds.
        grids[total].fill(total as u8);

        // The pairs of grids with one total are independent, so threads can share them out. The
        // most evenly split pairs are the largest, and are taken first.
        let (lower, upper) = grids[1..total].split_at_mut(total / 2);
        let mut opposites = upper.iter_mut().rev();
        let pairs: Vec<_> = (1..).zip(lower).map(|(own, it)| (own, it, opposites.next())).collect();
        let pairs = Mutex::new(pairs);
        let builder = Builder { variant, solved, seeds: total as u8 };
        team::run(threads.min(total / 6), || {
            let mut spare = take(&spare_grids).unwrap_or_default();
            while let Some((fewer, grid, opposite)) = take(&pairs) {
                let opposite = opposite.map(|it| &mut **it);
                builder.solve(moves(fewer), moves(total - fewer), grid, opposite, &mut spare);
            }
            spare_grids.lock().expect("no thread panics").push(spare);
        });
    }
}

fn take<T>(items: &Mutex<Vec<T>>) -> Option<T> {
    items.lock().expect("no thread panics").pop()
}

/// The context for solving the grids that have one total of seeds.
struct Builder<'a> {
    variant: Variant,
    /// The part of the table that is already solved: every grid with fewer seeds.
    solved: &'a [u8],
    seeds: u8,
}

impl Builder<'_> {
    /// Solves a grid and its opposite. With equal seeds on both sides, a grid is its own opposite.
    fn solve(
        &self,
        own: &RowMoves,
        other: &RowMoves,
        grid: &mut [u8],
        opposite: Option<&mut [u8]>,
        replies: &mut Vec<u8>,
    ) {
        replies.resize(grid.len(), 0);
        self.storing_moves(own, other, grid);
        if let Some(opposite) = opposite {
            self.storing_moves(other, own, opposite);
            transpose(opposite, own.rows.len(), replies);
            self.quiet_moves(own, other, grid, replies);
            transpose(replies, other.rows.len(), opposite);
        } else {
            transpose(grid, own.rows.len(), replies);
            self.quiet_moves(own, other, grid, replies);
        }
    }

    fn storing_moves(&self, own: &RowMoves, other: &RowMoves, grid: &mut [u8]) {
        let width = other.rows.len();
        let mut best = vec![u8x16::ZERO; own.rows.len()];
        for (band, others) in other.rows.chunks(LANES).enumerate() {
            self.passing_moves(own, others, &mut best);
            for (line, best) in grid.chunks_exact_mut(width).zip(&mut best) {
                store(std::mem::take(best), &mut line[band * LANES..]);
            }
        }
        let after_free_turn = &self.solved[start_of(own.seeds - 1, other.seeds) as usize..];
        for &RowMove { from, to } in &own.free_turns {
            let next = line(after_free_turn, to, width);
            for (best, next) in line_mut(grid, from, width).iter_mut().zip(next) {
                raise(best, 1 + next);
            }
        }
        for &(from, pit) in &own.long {
            let own = own.rows[from as usize];
            for (best, &other) in line_mut(grid, from, width).iter_mut().zip(&other.rows) {
                let step = Pits { own, other }.sow(pit, self.seeds.into(), self.variant);
                raise(best, step.share(self.solved[index_of(step.pits)].into()) as u8);
            }
        }
    }

    /// Scores the moves that store a seed and pass the turn, for every row of the mover against up
    /// to [`LANES`] rows of the opponent.
    fn passing_moves(&self, own: &RowMoves, others: &[u64], best: &mut [u8x16]) {
        let others: [u64; LANES] = std::array::from_fn(|lane| others[lane % others.len()]);
        for (fed, moves) in (1..own.seeds).zip(&own.feeding) {
            let after = others.map(|row| row + first_pits(fed));
            self.pass_to(after, own.seeds - fed - 1, moves, [u8::MAX; LANES], best);
        }
        let captures_empty_pit = match self.variant {
            Variant::EmptyCapture => true,
            Variant::Standard | Variant::NoCapture | Variant::Avalanche | Variant::Oware => false,
        };
        for (pit, moves) in own.captures.iter().enumerate() {
            let applies = |row: u64| mask(captures_empty_pit || without(row, pit) != row);
            let after = others.map(|row| without(row, pit));
            self.pass_to(after, own.seeds - 1, moves, others.map(applies), best);
        }
    }

    /// Scores `moves`, each of which leaves the mover `kept` seeds and passes the turn to each of
    /// the opponent's rows in `after`. The opponent's shares for one move lie in a column of the
    /// table, so a square of the table is transposed to give one vector per move.
    fn pass_to(
        &self,
        after: [u64; LANES],
        kept: usize,
        mut moves: &[RowMove],
        applies: [u8; LANES],
        best: &mut [u8x16],
    ) {
        let starts = after.map(|row| {
            start_of(row_total(row) as usize, kept) as usize + row_place(row) * rows_holding(kept)
        });
        let (seeds, applies) = (u8x16::splat(self.seeds), u8x16::new(applies));
        while let Some(first) = moves.first() {
            let left = first.to as usize;
            let mut square = [u8x16::ZERO; LANES];
            for (lanes, start) in square.iter_mut().zip(&starts) {
                *lanes = load(&self.solved[start + left..]);
            }
            let columns = transposed(square);
            while let [it, rest @ ..] = moves
                && let Some(&next) = columns.get(it.to as usize - left)
            {
                // The mover gets all the seeds in play that the opponent does not.
                let best = &mut best[it.from as usize];
                *best = best.max((seeds - next) & applies);
                moves = rest;
            }
        }
    }

    /// Scores the quiet moves of both sides. `replies` is the opposite grid, transposed so that the
    /// same cell of both grids has the same two rows.
    fn quiet_moves(&self, own: &RowMoves, other: &RowMoves, grid: &mut [u8], replies: &mut [u8]) {
        let width = other.rows.len();
        let seeds = self.seeds;
        let where_empty = |pit| other.rows.iter().map(|&it| mask(without(it, pit) == it)).collect();
        let misses = own.misses.iter().enumerate().map(|(pit, it)| (&it[..], where_empty(pit)));
        let mut lists: Vec<(&[RowMove], Vec<u8>)> = misses.collect();
        lists.push((&own.quiet, vec![u8::MAX; width]));

        for (place, &row) in (0..).zip(&own.rows) {
            let shares = line_mut(grid, place, width);
            for (moves, applies) in &mut lists {
                while let [it, rest @ ..] = *moves
                    && it.from == place
                {
                    let next = line(replies, it.to, width).iter().zip(&*applies);
                    for (best, (next, applies)) in shares.iter_mut().zip(next) {
                        raise(best, (seeds - next) & applies);
                    }
                    *moves = rest;
                }
            }
            let answers = line_mut(replies, place, width);
            let misses = (0..6).filter(|&pit| without(row, pit) == row);
            for moves in misses.map(|pit| &other.misses[pit]).chain([&other.quiet]) {
                for it in moves {
                    raise(&mut answers[it.from as usize], seeds - shares[it.to as usize]);
                }
            }
        }
    }
}

fn line(grid: &[u8], place: u32, width: usize) -> &[u8] {
    &grid[place as usize * width..][..width]
}

fn line_mut(grid: &mut [u8], place: u32, width: usize) -> &mut [u8] {
    &mut grid[place as usize * width..][..width]
}

fn mask(applies: bool) -> u8 {
    if applies { u8::MAX } else { 0 }
}

#[inline(always)]
fn raise(best: &mut u8, share: u8) {
    *best = share.max(*best);
}
