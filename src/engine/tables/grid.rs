//! The layout of the endgame table, and SIMD helpers for building it.
//!
//! The positions in which the mover holds `own` seeds and the opponent holds `other` form a *grid*.
//! It has a line for each possible row of the mover, and a column for each possible row of the
//! opponent. Grids with a smaller total of seeds come first.
//!
//! ```text
//! (own, other)   (0,0)   (0,1) (1,0)   (0,2) (1,1) (2,0)   (0,3) ...
//! ```

use wide::u8x16;

use super::rank::{row_place, rows_holding};
use crate::engine::pits::{Pits, row_total};

/// The largest endgame table that is supported. It takes 39 GB.
pub(crate) const MAX_SEEDS: u8 = 34;
/// Large enough to include the first grid after the largest table, whose start is that table's end.
const SIDE: usize = MAX_SEEDS as usize + 2;

static STARTS: [[u64; SIDE]; SIDE] = {
    let mut starts = [[0; SIDE]; SIDE];
    let (mut own, mut other, mut start) = (0, 0, 0);
    while other < SIDE {
        starts[own][other] = start;
        start += rows_holding(own) as u64 * rows_holding(other) as u64;
        (own, other) = if other == 0 { (0, own + 1) } else { (own + 1, other - 1) };
    }
    starts
};

/// Returns the index of the first cell of the grid for these numbers of seeds.
pub(super) fn start_of(own: usize, other: usize) -> u64 {
    STARTS[own][other]
}

#[inline(always)]
pub(crate) fn index_of(Pits { own, other }: Pits) -> usize {
    let other_seeds = row_total(other) as usize;
    let start = start_of(row_total(own) as usize, other_seeds) as usize;
    start + row_place(own) * rows_holding(other_seeds) + row_place(other)
}

/// The number of bytes in a SIMD vector.
pub(super) const LANES: usize = 16;

/// Loads the first [`LANES`] bytes, padding with zeros if the slice is shorter.
#[inline(always)]
pub(super) fn load(bytes: &[u8]) -> u8x16 {
    #[cold]
    #[inline(never)]
    fn padded(bytes: &[u8]) -> u8x16 {
        u8x16::new(std::array::from_fn(|lane| bytes.get(lane).copied().unwrap_or(0)))
    }
    bytes.get(..LANES).map_or_else(|| padded(bytes), bytemuck::pod_read_unaligned)
}

/// Writes as many of the lanes as fit.
#[inline(always)]
pub(super) fn store(lanes: u8x16, bytes: &mut [u8]) {
    match bytes.first_chunk_mut() {
        Some(chunk) => *chunk = lanes.to_array(),
        None => bytes.copy_from_slice(&lanes.as_array()[..bytes.len()]),
    }
}

/// Transposes a 16 × 16 matrix of bytes, with four perfect shuffles.
#[inline(always)]
pub(super) fn transposed(square: [u8x16; LANES]) -> [u8x16; LANES] {
    #[inline(always)]
    fn shuffled(square: [u8x16; LANES]) -> [u8x16; LANES] {
        let mut next = square;
        for line in 0..LANES / 2 {
            next[2 * line] = u8x16::unpack_low(square[line], square[line + LANES / 2]);
            next[2 * line + 1] = u8x16::unpack_high(square[line], square[line + LANES / 2]);
        }
        next
    }
    shuffled(shuffled(shuffled(shuffled(square))))
}

/// Writes the transpose of a grid of `width` columns to `swapped`.
pub(super) fn transpose(grid: &[u8], width: usize, swapped: &mut [u8]) {
    let height = grid.len() / width;
    for (band, lines) in swapped.chunks_mut(LANES * height).enumerate() {
        for top in (0..height).step_by(LANES) {
            let at = |line: usize| (top + line).min(height - 1) * width + band * LANES;
            let square = transposed(std::array::from_fn(|line| load(&grid[at(line)..])));
            for (line, lanes) in lines.chunks_exact_mut(height).zip(square) {
                store(lanes, &mut line[top..]);
            }
        }
    }
}
