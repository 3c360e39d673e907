//! What the player has solved: puzzles, daily puzzles, and their own mistakes.

use serde::{Deserialize, Serialize};

use super::{
    archive::Archive,
    format::{Saved, Unreadable, from_json, is_default, to_json, unite},
};
use crate::game::identity::GameId;

pub(super) const PROGRESS: &str = "puzzles";

/// One day's puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    /// Days since 1970, by the player's calendar.
    pub day: u32,
    /// Wrong moves so far.
    pub misses: u32,
    pub solved: bool,
    /// Whether the solution was shown before it was solved.
    #[serde(default, skip_serializing_if = "is_default")]
    pub helped: bool,
}

impl Daily {
    pub fn tries(self) -> u32 {
        self.misses.saturating_add(1)
    }

    /// Of two accounts of one day, the better solution stands, or else the one that got further.
    fn merge(self, other: Self) -> Self {
        let effort = |daily: &Self| (daily.helped, daily.misses);
        match (self.solved, other.solved) {
            (true, true) => std::cmp::min_by_key(self, other, effort),
            (true, false) => self,
            (false, true) => other,
            (false, false) => std::cmp::max_by_key(self, other, effort),
        }
    }
}

/// What the player did at a puzzle or a retry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// A right move that is not the last.
    Began,
    Missed,
    SawSolution,
    Solved,
}

/// Each list is sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// Each puzzle is named by its position.
    pub solved: Vec<String>,
    #[serde(default)]
    pub dailies: Vec<Daily>,
    /// The player's own mistakes that they have since got right: the game, and the move's index.
    #[serde(default)]
    pub mended: Vec<(GameId, usize)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub put_off: Option<PutOff>,
}

/// The mistakes that were missed or skipped on one day. They are due again on any other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PutOff {
    day: u32,
    mistakes: Vec<(GameId, usize)>,
}

impl Saved for Progress {
    fn write(&self) -> String {
        to_json(self)
    }

    /// The merge sorts the lists, which format 2 did not.
    fn read(json: &str) -> Result<Self, Unreadable> {
        Ok(Self::default().merge(from_json(json)?))
    }

    fn merge(mut self, later: Self) -> Self {
        unite(&mut self.solved, later.solved);
        unite(&mut self.mended, later.mended);
        if let Some(PutOff { day, mistakes }) = later.put_off {
            self.put_off(mistakes, day);
        }
        for daily in later.dailies {
            self.add_daily(daily);
        }
        self
    }
}

impl Progress {
    pub fn load(archive: &mut Archive) -> Self {
        archive.load(PROGRESS).unwrap_or_default()
    }

    /// Changes what is stored now, which another tab may have added to.
    pub fn change(archive: &mut Archive, change: impl FnOnce(&mut Self)) {
        let mut progress = Self::load(archive);
        change(&mut progress);
        archive.merge(PROGRESS, progress);
    }

    pub fn daily(&self, day: u32) -> Daily {
        self.place_of(day).map_or(Daily { day, ..Daily::default() }, |index| self.dailies[index])
    }

    /// Days in a row that were solved without help. Today does not break the streak while it lasts.
    pub fn streak(&self, today: u32) -> usize {
        let counts = |day| self.daily(day).solved && !self.daily(day).helped;
        let days = (0..=today).rev().skip(usize::from(!counts(today)));
        days.take_while(|&day| counts(day)).count()
    }

    /// Whether a day's puzzle counts for that day if it is opened today: it is today's, or it was
    /// begun before midnight.
    pub fn counts_for_its_day(&self, day: u32, today: u32) -> bool {
        day == today || today.checked_sub(day) == Some(1) && self.has_begun(day)
    }

    pub(crate) fn has_begun(&self, day: u32) -> bool {
        self.place_of(day).is_ok()
    }

    /// Once a day's puzzle is solved, its count stands.
    pub fn note_daily(&mut self, day: u32, step: Milestone) {
        let mut daily = self.daily(day);
        match step {
            _ if daily.solved => {}
            Milestone::Began => {}
            Milestone::Missed => daily.misses = daily.misses.saturating_add(1),
            Milestone::SawSolution => daily.helped = true,
            Milestone::Solved => daily.solved = true,
        }
        self.add_daily(daily);
    }

    pub fn solve(&mut self, puzzle: String) {
        unite(&mut self.solved, [puzzle]);
    }

    pub fn mend(&mut self, game: GameId, index: usize) {
        unite(&mut self.mended, [(game, index)]);
    }

    pub fn is_due(&self, game: GameId, index: usize, today: u32) -> bool {
        let is_put_off = |it: &PutOff| it.day == today && it.mistakes.contains(&(game, index));
        !self.mended.contains(&(game, index)) && !self.put_off.as_ref().is_some_and(is_put_off)
    }

    /// The day's first try at a mistake decides: it is mended, or it comes back on a later day.
    pub fn note_try(&mut self, game: GameId, index: usize, step: Milestone, today: u32) {
        match step {
            _ if !self.is_due(game, index, today) => {}
            Milestone::Began => {}
            Milestone::Solved => self.mend(game, index),
            Milestone::Missed | Milestone::SawSolution => self.put_off(vec![(game, index)], today),
        }
    }

    pub fn put_off(&mut self, mistakes: Vec<(GameId, usize)>, day: u32) {
        let earlier = self.put_off.take().filter(|it| it.day == day);
        let mut all = earlier.map(|it| it.mistakes).unwrap_or_default();
        unite(&mut all, mistakes);
        self.put_off = Some(PutOff { day, mistakes: all });
    }

    fn place_of(&self, day: u32) -> Result<usize, usize> {
        self.dailies.binary_search_by_key(&day, |it| it.day)
    }

    fn add_daily(&mut self, daily: Daily) {
        match self.place_of(daily.day) {
            Ok(index) => self.dailies[index] = self.dailies[index].merge(daily),
            Err(index) => self.dailies.insert(index, daily),
        }
    }
}
