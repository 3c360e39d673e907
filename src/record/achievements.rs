//! The parts of the record that cannot be worked out from the stored games.

use serde::{Deserialize, Serialize};

use super::{
    archive::Archive,
    crowns::Crown,
    finished::{FinishedGame, ResultId},
    format::{Saved, Unreadable, from_json, insert_sorted, to_json},
};

pub(super) const ACHIEVEMENTS: &str = "achievements";

/// The stored achievements: Best (the highest that the Wins counter has been), the crowns, and the
/// victories that Wins no longer counts. Best and the crowns remain when their games are deleted.
/// All three only ever grow, so two copies can be merged in any order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Achievements {
    pub best: u32,
    pub crowns: Vec<Crown>,
    /// The victories from before the player restarted Wins, sorted. A deleted game stays in the
    /// list, in case a backup brings it back.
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
        entry.adds_to_wins && self.set_aside.binary_search(&ResultId::of(&entry.session)).is_err()
    }
}

impl Saved for Achievements {
    fn write(&self) -> String {
        to_json(self)
    }

    /// Merging into an empty value sorts the lists, in case they were edited by hand.
    fn read(json: &str) -> Result<Self, Unreadable> {
        Ok(Self::default().merge(from_json(json)?))
    }

    fn merge(mut self, later: Self) -> Self {
        for crown in later.crowns {
            crown.add_to(&mut self.crowns);
        }
        insert_sorted(&mut self.set_aside, later.set_aside);
        Self { best: self.best.max(later.best), ..self }
    }
}
