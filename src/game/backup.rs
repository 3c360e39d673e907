//! The backup file: written in the page, checked in the worker, merged in the page.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    archive::Archive,
    format::{Saved, Unreadable, VERSION, check_version, damaged, to_json},
    record::FINISHED,
    session::Session,
};
use crate::{rules::Position, text};

/// Over four times what browser storage can hold, to leave room for reformatting and UTF-16.
pub const MAX_MEGABYTES: usize = 32;
const KIND: &str = "mancala-backup";
const CAUSES_SHOWN: usize = 5;
const MAX_PUZZLES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadFile {
    #[error("the file is larger than {MAX_MEGABYTES} MB, which no backup is")]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("the file is not a Mancala backup")]
    Foreign,
    #[error("the file is cut off at line {0}")]
    CutOff(usize),
    #[error("the backup cannot be read: {0}")]
    Unreadable(#[from] Unreadable),
}

/// What a backup holds that passed every check.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checked {
    /// Each in its saved form.
    pub games: Vec<String>,
    pub best: u32,
    pub puzzles: Vec<String>,
    /// A sentence for each of the first few things refused, and one for the rest.
    pub refusals: Vec<String>,
}

pub fn check_size(bytes: usize) -> Result<(), BadFile> {
    if bytes > MAX_MEGABYTES << 20 { Err(BadFile::TooLarge) } else { Ok(()) }
}

/// Reads a backup in any common encoding, and replays every game in it.
pub fn check(bytes: &[u8]) -> Result<Checked, BadFile> {
    #[derive(Deserialize)]
    struct File {
        kind: String,
        best: u32,
        puzzles: Vec<String>,
        games: Vec<Box<RawValue>>,
    }

    check_size(bytes.len())?;
    let json = text::decode(bytes);
    // Old Windows tools end a file with Ctrl-Z, and an interrupted copy pads it with zeroes.
    let json = json.trim_end_matches(|c: char| c.is_whitespace() || c.is_control());
    if json.is_empty() {
        return Err(BadFile::Empty);
    }
    if !json.contains(KIND) {
        return Err(BadFile::Foreign);
    }
    match serde_json::from_str::<&RawValue>(json) {
        Err(error) if error.is_eof() => return Err(BadFile::CutOff(error.line())),
        Err(error) => return Err(damaged(error).into()),
        Ok(_) => check_version(json)?,
    }
    let file: File = serde_json::from_str(json).map_err(damaged)?;
    if file.kind != KIND {
        return Err(BadFile::Foreign);
    }
    if file.puzzles.len() > MAX_PUZZLES {
        return Err(damaged(format!("it lists more than {MAX_PUZZLES} puzzles")).into());
    }

    let mut checked = Checked { best: file.best, ..Checked::default() };
    for (number, game) in (1..).zip(&file.games) {
        match Session::read(game.get()) {
            Ok(session) if session.is_over() => checked.games.push(session.write()),
            Ok(_) => checked.refusals.push(format!("Refused game {number}: it is not finished.")),
            Err(cause) => {
                checked.refusals.push(format!("Refused game {number}: {}.", brief(&cause)))
            }
        }
    }
    for (number, puzzle) in (1..).zip(&file.puzzles) {
        match puzzle.parse::<Position>() {
            Ok(position) => checked.puzzles.push(position.to_string()),
            Err(cause) => checked.refusals.push(format!("Refused puzzle {number}: {cause}.")),
        }
    }
    if checked.refusals.len() > CAUSES_SHOWN {
        let more = checked.refusals.split_off(CAUSES_SHOWN).len();
        checked.refusals.push(format!("Refused {more} more."));
    }
    Ok(checked)
}

/// A cause can quote the file, which may hold anything.
fn brief(cause: &Unreadable) -> String {
    cause.to_string().chars().take(160).collect()
}

impl Archive {
    /// The whole record, a game a line. Games from a newer version go in as they are.
    pub fn backup(&mut self) -> String {
        let mut games: Vec<String> = self.history().iter().map(Session::write).collect();
        if self.unreadable().next().is_some() {
            let saved = self.keys(FINISHED).into_iter().filter_map(|key| self.text(&key));
            games.extend(
                saved.filter(|json| matches!(Session::read(json), Err(Unreadable::Newer(_)))),
            );
        }
        format!(
            "{{\"kind\":\"{KIND}\",\"version\":{VERSION},\"best\":{},\n\"puzzles\":{},\n\"games\":[\n{}\n]}}\n",
            self.counter().best,
            to_json(&self.progress().solved),
            games.join(",\n"),
        )
    }

    /// Adds what this record lacks, and says in sentences what was taken and what was not.
    pub fn restore(&mut self, backup: &Checked) -> Vec<String> {
        self.raise_best(backup.best);
        let puzzles = self.add_solved(&backup.puzzles);
        let (mut added, mut known, mut no_room) = (0, 0, 0);
        for session in backup.games.iter().filter_map(|json| Session::read(json).ok()) {
            match self.merge(&session) {
                Ok(true) => added += 1,
                Ok(false) => known += 1,
                Err(_) => no_room += 1,
            }
        }
        let mut report = vec![format!("Added {}.", text::count(added, "game"))];
        for (number, noun, start, end) in [
            (puzzles, "solved puzzle", "Added", ""),
            (known, "game", "Skipped", " already in your record"),
            (
                no_room,
                "game",
                "Could not store",
                ": this browser's storage is full or denied. Keep the file",
            ),
        ] {
            if number > 0 {
                report.push(format!("{start} {}{end}.", text::count(number, noun)));
            }
        }
        report.extend_from_slice(&backup.refusals);
        report
    }
}
