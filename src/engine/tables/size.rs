//! How large the solver's tables are.

use super::{endgames::Endgames, grid::MAX_SEEDS};

pub(crate) const ESTIMATES_MEGABYTES: usize = 16;

/// How much memory a solver takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub endgame_seeds: u8,
    pub table_megabytes: usize,
}

impl Size {
    /// What fits in the page's worker, and is ready within a fraction of a second.
    pub const WORKER: Self = Self { endgame_seeds: 16, table_megabytes: 16 };
    /// For a solve that takes all the memory it is given. A table has under 2^32 buckets.
    pub const LARGEST: Self = Self { endgame_seeds: MAX_SEEDS, table_megabytes: (1 << 17) - 1 };
    pub const SMALLEST: Self = Self { endgame_seeds: 9, table_megabytes: 2 };

    /// The size that solves a position of this many seeds soonest, the endgames' building included.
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

    /// The same for hundreds of such positions.
    pub fn to_solve_many(seeds: u8) -> Self {
        Self::to_solve(seeds.saturating_add(12))
    }

    /// All the tables of an engine of this size.
    pub fn megabytes(self) -> usize {
        self.endgame_megabytes() + self.table_megabytes + ESTIMATES_MEGABYTES
    }

    /// This size, shrunk to fit. `None` if it cannot.
    pub fn within(self, megabytes: usize) -> Option<Self> {
        let room = megabytes.checked_sub(ESTIMATES_MEGABYTES)?;
        // A seed more of endgames spares more nodes than a table many times as large.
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
