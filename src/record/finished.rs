//! Finished games. Each has a key of its own, so two tabs can both write without losing anything,
//! and one game can only be recorded once.

use serde::{Deserialize, Serialize};

use super::{
    archive::Archive,
    format::{Saved, Unreadable, is_default, parse, to_json},
    saved_game::{LAST_TIME, SessionForm},
};
use crate::{
    coach::report::Report,
    game::{identity::GameId, session::Session},
};

/// Followed by an id.
pub const FINISHED: &str = "game:";

/// A finished game, as the record holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub session: Session,
    /// Its place in the record: its date, or more if the clock was behind an earlier game's.
    pub order: u64,
    /// Whether it came from a backup.
    pub is_loaded: bool,
    /// How the near side played, once the coach has looked.
    pub report: Option<Report>,
}

impl Entry {
    /// Accuracy is kept for the games that count.
    pub fn awaits_report(&self) -> bool {
        self.report.is_none() && self.session.counted_outcome().is_some()
    }
}

#[derive(Serialize, Deserialize)]
struct Filing {
    #[serde(default, skip_serializing_if = "is_default")]
    order: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    loaded: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    report: Option<Report>,
}

impl Saved for Entry {
    fn write(&self) -> String {
        #[derive(Serialize)]
        struct Form {
            #[serde(flatten)]
            session: SessionForm,
            #[serde(flatten)]
            filing: Filing,
        }

        let order = Some(self.order).filter(|&order| Some(order) != self.session.ended);
        let filing = Filing { order, loaded: self.is_loaded, report: self.report.clone() };
        to_json(&Form { session: (&self.session).into(), filing })
    }

    fn read(json: &str) -> Result<Self, Unreadable> {
        let session = Session::read(json)?;
        let ended = session.ended.ok_or(Unreadable::Unfinished)?;
        let Filing { order, loaded, report } = parse(json)?;
        let order = order.filter(|&order| order <= 2 * LAST_TIME).unwrap_or(ended);
        Ok(Self { session, order, is_loaded: loaded, report })
    }
}

pub(super) fn name(id: GameId) -> String {
    format!("{FINISHED}{id}")
}

pub fn find(archive: &mut Archive, id: GameId) -> Option<Entry> {
    archive.load(&name(id))
}

/// Does nothing if the game has been deleted meanwhile.
pub fn add_report(archive: &mut Archive, id: GameId, report: Report) {
    if let Some(entry) = find(archive, id) {
        archive.save(&name(id), &Entry { report: Some(report), ..entry });
    }
}

/// Every finished game, oldest first.
pub fn history(archive: &mut Archive) -> Vec<Entry> {
    let mut reader = HistoryReader::new(archive);
    loop {
        if let Some(entries) = reader.step(archive) {
            return entries;
        }
    }
}

/// Reads the history a slice at a time.
pub struct HistoryReader {
    keys: Vec<String>,
    entries: Vec<Entry>,
}

impl HistoryReader {
    const SLICE: usize = 400;

    pub fn new(archive: &Archive) -> Self {
        Self { keys: archive.keys(FINISHED), entries: Vec::new() }
    }

    /// Reads one slice, and after the last gives every finished game, oldest first.
    pub fn step(&mut self, archive: &mut Archive) -> Option<Vec<Entry>> {
        let slice = self.keys.split_off(self.keys.len().saturating_sub(Self::SLICE));
        self.entries.extend(slice.iter().filter_map(|key| archive.read::<Entry>(key)?));
        self.keys.is_empty().then(|| {
            oldest_first(&mut self.entries);
            std::mem::take(&mut self.entries)
        })
    }
}

pub(super) fn oldest_first(entries: &mut [Entry]) {
    entries.sort_unstable_by_key(|entry| (entry.order, entry.session.id));
}
