//! What the player has solved: puzzles, daily puzzles, and their own mistakes.

use serde::{Deserialize, Serialize};

use super::{archive::Archive, format::saved_as_it_is};
use crate::game::identity::GameId;

pub(super) const PROGRESS: &str = "puzzles";

/// One day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    /// Days since 1970, by the player's calendar.
    pub day: u32,
    /// Wrong moves so far, and looks at the solution.
    pub misses: u32,
    pub solved: bool,
}

impl Daily {
    pub fn tries(self) -> u32 {
        self.misses.saturating_add(1)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Each puzzle is named by its position.
    pub solved: Vec<String>,
    #[serde(default)]
    pub dailies: Vec<Daily>,
    /// The player's own mistakes that they have since got right: the game, and the move's index.
    #[serde(default)]
    pub mended: Vec<(GameId, usize)>,
}
saved_as_it_is!(Progress);

impl Progress {
    pub fn load(archive: &mut Archive) -> Self {
        archive.load(PROGRESS).unwrap_or_default()
    }

    /// Changes what is stored now, which another tab may have added to.
    pub fn change(archive: &mut Archive, change: impl FnOnce(&mut Self)) {
        let before = Self::load(archive);
        let mut after = before.clone();
        change(&mut after);
        if after != before {
            archive.save(PROGRESS, &after);
        }
    }

    pub fn daily(&self, day: u32) -> Daily {
        let known = self.dailies.iter().copied().find(|it| it.day == day);
        known.unwrap_or(Daily { day, misses: 0, solved: false })
    }

    /// Days solved in a row. Today does not break the streak while it lasts.
    pub fn streak(&self, today: u32) -> usize {
        let days = (0..=today).rev().skip(usize::from(!self.daily(today).solved));
        days.take_while(|&day| self.daily(day).solved).count()
    }

    /// Counts a try at a day's puzzle. Once it is solved, its count stands.
    pub fn try_daily(&mut self, day: u32, solved: bool) {
        let misses = self.daily(day).misses.saturating_add(u32::from(!solved));
        self.put_daily(Daily { day, misses, solved });
    }

    pub fn solve(&mut self, puzzle: String) {
        add_once(&mut self.solved, puzzle);
    }

    pub fn mend(&mut self, game: GameId, index: usize) {
        add_once(&mut self.mended, (game, index));
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.solved.into_iter().for_each(|puzzle| self.solve(puzzle));
        other.mended.into_iter().for_each(|(game, index)| self.mend(game, index));
        for daily in other.dailies {
            if daily.solved || daily.misses > self.daily(daily.day).misses {
                self.put_daily(daily);
            }
        }
    }

    fn put_daily(&mut self, daily: Daily) {
        if !self.daily(daily.day).solved {
            self.dailies.retain(|it| it.day != daily.day);
            self.dailies.push(daily);
        }
    }
}

fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
