//! Chooses the sizes of the solver's tables.

use super::{endgames::Endgames, grid::MAX_SEEDS};

/// The size of the estimator's transposition table.
pub(crate) const ESTIMATES_MEGABYTES: usize = 16;

/// The sizes of a solver's endgame table and transposition tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub endgame_seeds: u8,
    pub table_megabytes: usize,
}

impl Size {
    /// The size for the page's worker, whose tables must be ready within a fraction of a second.
    pub const WORKER: Self = Self { endgame_seeds: 16, table_megabytes: 16 };
    /// The size for a solve that uses all the memory it is given. A transposition table must have
    /// fewer than 2^32 buckets.
    pub const LARGEST: Self = Self { endgame_seeds: MAX_SEEDS, table_megabytes: (1 << 17) - 1 };
    pub const SMALLEST: Self = Self { endgame_seeds: 9, table_megabytes: 2 };

    /// Returns the size that solves a position with this many seeds fastest, including the time to
    /// build the endgame table.
    pub fn to_solve(seeds: u8) -> Self {
        let (endgame_seeds, table_megabytes) = match seeds {
            0..=32 => (12, 16),
            33..=48 => (17, 32),
            49..=54 => (20, 64),
            55..=60 => (23, 256),
            61..=64 => (26, 256),
            65..=68 => (29, 2048),
            _ => return Self::LARGEST,
        };
        Self { endgame_seeds, table_megabytes }
    }

    /// Returns the size that solves hundreds of such positions fastest.
    pub fn to_solve_many(seeds: u8) -> Self {
        Self::to_solve(seeds.saturating_add(12))
    }

    /// Returns the total memory of an engine's tables at this size.
    pub fn megabytes(self) -> usize {
        self.endgame_megabytes() + self.table_megabytes + ESTIMATES_MEGABYTES
    }

    /// Shrinks this size to fit in `megabytes`. Returns `None` if even the smallest size does not
    /// fit.
    pub fn within(self, megabytes: usize) -> Option<Self> {
        let room = megabytes.checked_sub(ESTIMATES_MEGABYTES)?;
        // The endgame table gets priority: covering one more seed saves more nodes than a
        // transposition table many times as large.
        let least = self.table_megabytes.min(room / 16).max(Self::SMALLEST.table_megabytes);
        (Self::SMALLEST.endgame_seeds..=self.endgame_seeds).rev().find_map(|endgame_seeds| {
            let left = room.checked_sub(Self { endgame_seeds, ..self }.endgame_megabytes())?;
            let table_megabytes = left.min(self.table_megabytes);
            (left >= least).then_some(Self { endgame_seeds, table_megabytes })
        })
    }

    fn endgame_megabytes(self) -> usize {
        Endgames::bytes(self.endgame_seeds).div_ceil(1 << 20) as usize
    }
}
