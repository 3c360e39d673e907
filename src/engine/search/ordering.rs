//! Move ordering for the exact search. A poor order costs time, but never changes a result.

use crate::engine::pits::{Pits, Step, filled_count, free_turn_count, row_total};

/// A priority queue of up to six move indices, highest score first. Ties go to the lower index.
#[derive(Clone, Copy)]
pub(crate) struct MoveQueue([i32; 6]);

impl MoveQueue {
    const NONE: i32 = i32::MIN;
    pub(crate) const EMPTY: Self = Self([Self::NONE; 6]);

    #[inline(always)]
    pub(crate) fn has(&self, index: usize) -> bool {
        self.0[index] != Self::NONE
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, index: usize, score: i32) {
        self.0[index] = score << 3 | (7 - index as i32);
    }
}

impl Iterator for MoveQueue {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let best = self.0.into_iter().fold(Self::NONE, i32::max);
        self.0 = self.0.map(|it| if it == best { Self::NONE } else { it });
        (best != Self::NONE).then_some(7 - (best & 7) as usize)
    }
}

/// Scores a move when there is no move-ordering network. It prefers free turns, then seeds stored,
/// seeds kept in the mover's row, future free turns, and few replies.
#[inline(always)]
pub(crate) fn heuristic_score(step: &Step) -> i32 {
    let Pits { own, other } = step.pits;
    let (kept, facing) = if step.again { (own, other) } else { (other, own) };
    let row = 2 * row_total(kept) + 5 * free_turn_count(kept) - 4 * filled_count(facing);
    256 * i32::from(step.again) + 16 * step.gain + row
}
