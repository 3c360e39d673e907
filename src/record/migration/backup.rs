//! Migrates the contents of a backup file.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::values;
use crate::{
    game::{checksum::checksum, id::GameId, session::Session},
    record::{
        finished::FinishedGame,
        format::{Saved, Unreadable, parse},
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
    let old: OldBackup = parse(file)?;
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
    let mut victories = Vec::new();
    for json in games {
        let victory = FinishedGame::read(json.get()).ok().filter(FinishedGame::is_victory);
        victories.extend(victory.map(|victory| (victory, json)));
    }
    victories.sort_unstable_by_key(|(victory, _)| victory.sort_key());
    let mut counted = 0;
    for (victory, json) in victories.into_iter().rev() {
        let is_listed = old.wins.as_ref().is_none_or(|wins| wins.contains(&victory.session.id()));
        if is_listed && counted < old.best {
            counted += 1;
        } else {
            replace(json, Some(FinishedGame { adds_to_wins: false, ..victory }.write()));
        }
    }
}

/// The id under which format 2 filed a game whose own id was taken by another ending.
pub(in crate::record) fn format_2_spare_id(session: &Session) -> GameId {
    let dated = format!("{} {}", session.game().notation(), session.ended_at().unwrap_or(0));
    GameId(session.id().0 ^ u64::from(checksum(&dated)))
}
