//! The facts of the record that the games alone do not give. They only ever grow.

use serde::{Deserialize, Serialize};

use super::{
    archive::Archive,
    finished::{FinishedGame, ResultId},
    format::{Saved, Unreadable, from_json, to_json, unite},
    ladder::Crown,
};

pub(super) const ACHIEVEMENTS: &str = "achievements";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Achievements {
    pub best: u32,
    pub crowns: Vec<Crown>,
    /// The victories that a restart has set aside, sorted. One that is deleted stays in the list,
    /// in case a backup brings it back.
    pub set_aside: Vec<ResultId>,
}

impl Achievements {
    pub(crate) fn load(archive: &mut Archive) -> Self {
        archive.load(ACHIEVEMENTS).unwrap_or_default()
    }

    pub(super) fn add_to(self, archive: &mut Archive) {
        archive.merge(ACHIEVEMENTS, self);
    }

    /// Whether Wins counts this game.
    pub(crate) fn counts(&self, entry: &FinishedGame) -> bool {
        entry.is_victory()
            && !entry.is_left_out
            && self.set_aside.binary_search(&ResultId::of(&entry.session)).is_err()
    }
}

impl Saved for Achievements {
    fn write(&self) -> String {
        to_json(self)
    }

    /// The merge puts the lists in order, whatever has edited them.
    fn read(json: &str) -> Result<Self, Unreadable> {
        Ok(Self::default().merge(from_json(json)?))
    }

    fn merge(mut self, later: Self) -> Self {
        for crown in later.crowns {
            crown.add_to(&mut self.crowns);
        }
        unite(&mut self.set_aside, later.set_aside);
        Self { best: self.best.max(later.best), ..self }
    }
}
