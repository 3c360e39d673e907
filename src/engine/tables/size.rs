//! How large the solver's tables are.

use super::endgames::Endgames;

pub(crate) const ESTIMATES_MEGABYTES: usize = 16;

/// How much memory a solver takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub endgame_seeds: u8,
    pub table_megabytes: usize,
}

impl Size {
    /// What fits in the page's worker, and is ready within a fraction of a second.
    pub const WORKER: Self = Self { endgame_seeds: 15, table_megabytes: 32 };
    /// What pays for itself over thousands of openings, or one position of over 60 seeds.
    pub const LARGEST: Self = Self { endgame_seeds: 27, table_megabytes: 4096 };
    pub const SMALLEST: Self = Self { endgame_seeds: 10, table_megabytes: 2 };

    /// The size that solves a position of this many seeds soonest, the endgames' building included.
    pub fn to_solve(seeds: u8) -> Self {
        let (endgame_seeds, table_megabytes) = match seeds {
            0..=32 => (12, 16),
            33..=48 => (17, 64),
            49..=54 => (20, 512),
            55..=60 => (22, 1024),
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

    /// This size, with the larger of its tables shrunk until both fit. `None` if they cannot.
    pub fn within(mut self, megabytes: usize) -> Option<Self> {
        while self.megabytes() > megabytes {
            let endgames_can_shrink = self.endgame_seeds > Self::SMALLEST.endgame_seeds;
            let table_can_shrink = self.table_megabytes > Self::SMALLEST.table_megabytes;
            if table_can_shrink && self.table_megabytes > self.endgame_megabytes() {
                self.table_megabytes /= 2;
            } else if endgames_can_shrink {
                self.endgame_seeds -= 1;
            } else {
                return None;
            }
        }
        Some(self)
    }

    fn endgame_megabytes(self) -> usize {
        Endgames::bytes(self.endgame_seeds).div_ceil(1 << 20) as usize
    }
}
