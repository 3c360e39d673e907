//! Backups, and trouble with storage.

use std::cmp::Ordering;

use super::numbers::games;
use crate::{
    game::session::Time,
    record::{
        backup::{BadFile, MAX_MEGABYTES, MAX_SOLVED},
        format::Unreadable,
        restore::{Change, Restored},
    },
};

pub const TITLE: &str = "Backup";
pub const NOTE: &str = "Your record stays in this browser, and a browser may clear it after a \
    time without a visit. A backup keeps it safe, with your puzzles and games under way, and moves \
    it to another device. Loading one joins its record to this one.";
pub const SAVE: &str = "Save a backup";
pub const LOAD: &str = "Load a backup";
pub const LOADING: &str = "Loading the backup…";
pub const LOAD_STOPPED: &str = "The record was erased, so the backup was not loaded.";
pub const NOT_SAVED: &str = "The browser would not save the file.";
pub const NOT_READ: &str = "Nothing was loaded: the browser could not read the file.";
pub const ERASE: &str = "Erase the record";
pub const ERASE_ASK: &str = "Erase your whole record?";
pub const ERASE_TEXT: &str = "Every finished game, every game by link, Wins, Best, your crowns \
    and your puzzles will be gone from this browser for good, unless you have saved a backup.";
pub const DISCARD: &str = "Delete unreadable data";
pub const DISCARD_ASK: &str = "Delete the unreadable data?";
pub const DISCARD_TEXT: &str = "It is damaged, or from a newer version that could still read it. The rest of your record stays.";
pub const CANNOT_SAVE: &str = "This browser cannot save: its storage is full or denied. You can \
    play on. New games are saved as soon as there is room, and are gone if you close the tab first.";

const REFUSALS_NAMED: usize = 5;

fn items(count: usize) -> String {
    if count == 1 { "1 saved item".to_owned() } else { format!("{count} saved items") }
}

pub fn newer(count: usize) -> String {
    format!(
        "Could not read {}, from a newer version of Mancala. Nothing was deleted.",
        items(count)
    )
}

pub fn damaged(count: usize) -> String {
    format!("Could not read {}: the data is damaged. Nothing was deleted.", items(count))
}

pub fn unreadable(cause: &Unreadable) -> String {
    match cause {
        Unreadable::Newer(format) => {
            format!("it was saved by a newer version of Mancala (format {format})")
        }
        Unreadable::CutOff(line) => format!("it is cut off at line {line}"),
        Unreadable::Garbled(line) => format!("its text is damaged at line {line}"),
        Unreadable::Incomplete => "a part of it is missing".into(),
        Unreadable::BadField(name) if name == "score" => "its score is not two numbers".into(),
        Unreadable::BadField(name) => {
            format!(
                "what it gives as “{}” makes no sense",
                name.chars().take(24).collect::<String>()
            )
        }
        Unreadable::BadGame(cause) => cause.to_string(),
        Unreadable::WrongScore => "its score is not the one that its moves give".into(),
        Unreadable::Unfinished => "it is not finished".into(),
        Unreadable::BadDate => "its date is missing or impossible".into(),
    }
}

pub fn bad_file(cause: &BadFile) -> String {
    let cause = match cause {
        BadFile::TooLarge => {
            format!("the file is larger than {MAX_MEGABYTES} MB, which no backup is")
        }
        BadFile::Empty => "the file is empty".into(),
        BadFile::Foreign => "the file is not a Mancala backup. Choose the file that ends in .json, and unpack it first if it is in a zip".into(),
        BadFile::TooManySolved => format!("the file lists more than {MAX_SOLVED} puzzles"),
        BadFile::Unreadable(cause) => unreadable(cause),
    };
    format!("Nothing was loaded: {cause}. Your record is unchanged.")
}

fn wins_changed(Change { before, after }: Change) -> String {
    match after.cmp(&before) {
        Ordering::Greater => format!("Wins went from {before} to {after}."),
        Ordering::Equal => format!("Wins stays at {after}."),
        Ordering::Less => {
            format!("Wins went from {before} to {after}, because it was restarted in the backup.")
        }
    }
}

fn best_changed(Change { before, after }: Change) -> String {
    if before == after {
        format!("Best stays at {after}.")
    } else {
        format!("Best went from {before} to {after}.")
    }
}

/// A sentence for each thing that was taken, and each that was not.
pub fn restored(restored: &Restored, date: impl Fn(Time) -> String) -> Vec<String> {
    let Restored { added, known, puzzles, bad_puzzles, resumed, not_resumed, .. } = *restored;
    let mut report = vec![
        format!("Added {}.", games(added)),
        wins_changed(restored.wins),
        best_changed(restored.best),
    ];
    let mut say = |count: usize, sentence: String| {
        if count > 0 {
            report.push(sentence);
        }
    };
    say(
        restored.crowns,
        match restored.crowns {
            1 => "Added 1 crown.".into(),
            crowns => format!("Added {crowns} crowns."),
        },
    );
    say(
        restored.finished_current.into(),
        "The game on your board was finished in the backup, so it is finished here too.".into(),
    );
    say(resumed, format!("Added {} under way.", games(resumed)));
    say(
        puzzles,
        if puzzles == 1 {
            "Added 1 solved puzzle.".into()
        } else {
            format!("Added {puzzles} solved puzzles.")
        },
    );
    say(restored.took_dailies.into(), "Added its daily puzzles.".into());
    say(
        restored.took_settings.into(),
        "Took its settings, except those that you chose here.".into(),
    );
    say(known, format!("Skipped {} already in your record.", games(known)));
    say(
        not_resumed,
        format!("Left out {} under way, which would replace one here.", games(not_resumed)),
    );
    say(
        restored.bad_under_way,
        format!("Could not read {} under way.", games(restored.bad_under_way)),
    );
    say(bad_puzzles, format!("Solved puzzles that could not be read: {bad_puzzles}."));
    if let Some((left, latest)) = restored.no_room {
        report.push(format!(
            "Could not store {}, the oldest, up to {}: this browser's storage is full or denied. \
             Keep the file.",
            games(left),
            date(latest)
        ));
    }
    for (number, cause) in restored.refused.iter().take(REFUSALS_NAMED) {
        report.push(format!("Refused game {number}: {}.", unreadable(cause)));
    }
    if let more @ 1.. = restored.refused.len().saturating_sub(REFUSALS_NAMED) {
        report.push(format!("Refused {more} more."));
    }
    if restored.has_damaged_text {
        report.push(
            "Some of the file's letters were damaged. A name may show \u{fffd} for them.".into(),
        );
    }
    report
}
