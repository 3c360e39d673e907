//! The backup file: everything that a player would miss.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    archive::{Archive, SETTINGS},
    finished::{Entry, FINISHED},
    format::{Saved, Unreadable, from_json, to_json},
    ongoing::{self, CURRENT},
    progress::{Daily, Progress},
    tally::{self, Counter},
};
use crate::game::{identity::GameId, session::Session, settings::Settings};

/// Over four times what browser storage can hold, to leave room for reformatting and UTF-16.
pub const MAX_MEGABYTES: usize = 32;
/// Of puzzles, of daily puzzles, and of mended mistakes: decades of daily play.
pub const MAX_SOLVED: usize = 20_000;
const KIND: &str = "mancala-backup";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadFile {
    TooLarge,
    Empty,
    Zip,
    WebPage,
    Foreign,
    TooManySolved,
    Unreadable(Unreadable),
}

/// Games and settings are in their stored forms, each with its own version.
#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    kind: String,
    pub(super) best: u32,
    /// The games that Wins counts. Format 1 did not say.
    #[serde(default)]
    pub(super) wins: Option<Vec<GameId>>,
    #[serde(default)]
    pub(super) run: u64,
    pub(super) puzzles: Vec<String>,
    #[serde(default)]
    pub(super) dailies: Vec<Daily>,
    #[serde(default)]
    pub(super) mended: Vec<(GameId, usize)>,
    #[serde(default)]
    pub(super) settings: Option<Box<RawValue>>,
    #[serde(default)]
    pub(super) under_way: Vec<Box<RawValue>>,
    pub(super) games: Vec<Box<RawValue>>,
    /// Whether some of the file's bytes were not text.
    #[serde(skip)]
    pub(super) is_damaged: bool,
}

pub fn check_size(bytes: usize) -> Result<(), BadFile> {
    if bytes > MAX_MEGABYTES << 20 { Err(BadFile::TooLarge) } else { Ok(()) }
}

fn raw(item: &impl Saved) -> Option<Box<RawValue>> {
    RawValue::from_string(item.write()).ok()
}

impl Backup {
    /// The text of a backup of all that is stored. `entries` is the whole history.
    pub fn write(archive: &mut Archive, entries: &[Entry]) -> String {
        let mut games: Vec<_> = entries.iter().filter_map(raw).collect();
        if archive.troubles().newer > 0 {
            // Games from a newer version go in as they are.
            let stored = archive.keys(FINISHED).into_iter().filter_map(|key| archive.text(&key));
            let newer =
                stored.filter(|json| matches!(Entry::read(json), Err(Unreadable::Newer(_))));
            games.extend(newer.filter_map(|json| RawValue::from_string(json).ok()));
        }
        let mut under_way = ongoing::linked(archive);
        under_way.extend(archive.load(CURRENT).filter(Session::is_under_way));
        let (best, counter) = (tally::read(archive).best, Counter::load(archive));
        let Progress { solved, dailies, mended } = Progress::load(archive);
        to_json(&Self {
            kind: KIND.to_owned(),
            best,
            wins: Some(counter.wins_among(entries)),
            run: counter.run(),
            puzzles: solved,
            dailies,
            mended,
            settings: archive.load::<Settings>(SETTINGS).as_ref().and_then(raw),
            under_way: under_way.iter().filter_map(raw).collect(),
            games,
            is_damaged: false,
        })
    }

    /// Checks the file's outline. Its games are checked as they are loaded.
    pub fn read(text: &str) -> Result<Self, BadFile> {
        let json = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        // Old Windows tools end a file with Ctrl-Z, and an interrupted copy pads it with zeroes.
        let json = json.trim_end_matches(char::is_control);
        match json.chars().next() {
            None => return Err(BadFile::Empty),
            Some('<') => return Err(BadFile::WebPage),
            Some(_) if json.starts_with("PK\u{3}\u{4}") => return Err(BadFile::Zip),
            Some('{') if json.contains(KIND) => {}
            Some(_) => return Err(BadFile::Foreign),
        }
        let backup: Self = from_json(json).map_err(BadFile::Unreadable)?;
        if backup.kind != KIND {
            return Err(BadFile::Foreign);
        }
        if backup.puzzles.len().max(backup.dailies.len()).max(backup.mended.len()) > MAX_SOLVED {
            return Err(BadFile::TooManySolved);
        }
        Ok(Self { is_damaged: json.contains(char::REPLACEMENT_CHARACTER), ..backup })
    }
}
