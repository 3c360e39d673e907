//! Migrates the contents of a backup file.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::values;
use crate::{
    game::{checksum::checksum, id::GameId, session::Session},
    record::{
        finished::{self, FinishedGame},
        format::{Saved, Unreadable, naming_the_field, parse},
    },
};

#[derive(Deserialize)]
struct OldBackup {
    version: u32,
    best: usize,
    /// In format 2, the games that Wins counted.
    wins: Option<Vec<GameId>>,
}

/// Converts the parts of the backup `file` in place.
pub(in crate::record) fn convert(
    file: &str,
    settings: &mut Option<Box<RawValue>>,
    under_way: &mut [Box<RawValue>],
    finished: &mut [Box<RawValue>],
) -> Result<(), Unreadable> {
    let old: OldBackup = parse(file).map_err(|cause| naming_the_field::<OldBackup>(file, cause))?;
    if let Some(settings) = settings {
        replace(settings, values::settings(settings.get()));
    }
    for game in under_way.iter_mut().chain(finished.iter_mut()) {
        replace(game, values::game(game.get()));
    }
    if old.version < 3 {
        mark_victories_outside_wins(&old, finished);
    }
    Ok(())
}

fn replace(value: &mut Box<RawValue>, converted: Option<String>) {
    if let Some(converted) = converted.and_then(|json| RawValue::from_string(json).ok()) {
        *value = converted;
    }
}

/// Marks the victories that Wins did not count. Formats 1 and 2 did not store the reason. Format 1
/// did not even list the counted ones, so those are assumed to be the latest victories, up to Best.
fn mark_victories_outside_wins(old: &OldBackup, games: &mut [Box<RawValue>]) {
    let read_victory =
        |json: &RawValue| FinishedGame::read(json.get()).ok().filter(FinishedGame::is_victory);
    let is_listed = |game: &FinishedGame| {
        old.wins.as_ref().is_none_or(|wins| wins.contains(&game.session.id()))
    };
    let victories = Vec::from_iter(games.iter().map(|json| read_victory(json)));
    let mut listed = Vec::from_iter(victories.iter().flatten().filter(|it| is_listed(it)).cloned());
    finished::oldest_first(&mut listed);
    let first_counted = listed.get(listed.len().saturating_sub(old.best));
    for (json, victory) in games.iter_mut().zip(victories) {
        let Some(victory) = victory else { continue };
        let is_recent = first_counted.is_some_and(|first| first.sort_key() <= victory.sort_key());
        if !is_recent || !is_listed(&victory) {
            replace(json, Some(FinishedGame { adds_to_wins: false, ..victory }.write()));
        }
    }
}

/// The id under which format 2 filed a game whose own id was taken by another ending.
pub(in crate::record) fn format_2_spare_id(session: &Session) -> GameId {
    let dated = format!("{} {}", session.game().notation(), session.ended_at().unwrap_or(0));
    GameId(session.id().0 ^ u64::from(checksum(&dated)))
}
