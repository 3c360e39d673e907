//! Tombstones, which stop deleted data from coming back by itself.

use serde::{Deserialize, Serialize};

use super::{
    archive::Archive,
    format::{Saved, Unreadable, from_json, insert_sorted, to_json},
};
use crate::game::id::GameId;

const DELETED: &str = "deleted";

/// What has been deleted in this browser. It is not part of a backup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Deleted {
    /// How many times the record has been erased. A backup that is loading stops when this changes.
    pub erasures: u32,
    /// The deleted remote games, whose links are still in other tabs and in the browser's history.
    pub links: Vec<GameId>,
}

impl Deleted {
    pub(super) fn load(archive: &mut Archive) -> Self {
        archive.load(DELETED).unwrap_or_default()
    }

    pub(super) fn add_to(self, archive: &mut Archive) {
        archive.merge(DELETED, self);
    }
}

impl Saved for Deleted {
    fn write(&self) -> String {
        to_json(self)
    }

    fn read(json: &str) -> Result<Self, Unreadable> {
        from_json(json)
    }

    fn merge(mut self, later: Self) -> Self {
        insert_sorted(&mut self.links, later.links);
        Self { erasures: self.erasures.max(later.erasures), ..self }
    }
}
