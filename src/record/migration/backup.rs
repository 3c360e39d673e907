//! Migrates the contents of a backup file.

use std::collections::HashSet;

use serde_json::value::RawValue;

use super::values;
use crate::{
    game::{checksum::checksum, id::GameId, session::Session},
    record::{finished::FinishedGame, format::Unreadable},
};

/// Converts a backup's settings and unfinished games in place.
pub(in crate::record) fn convert(
    settings: &mut Option<Box<RawValue>>,
    under_way: &mut [Box<RawValue>],
) {
    if let Some(settings) = settings {
        replace(settings, values::settings(settings.get()));
    }
    for game in under_way {
        replace(game, values::game(game.get()));
    }
}

fn replace(value: &mut Box<RawValue>, converted: Option<String>) {
    if let Some(converted) = converted.and_then(|json| RawValue::from_string(json).ok()) {
        *value = converted;
    }
}

/// Reads one of a backup's finished games, in any format.
pub(in crate::record) fn read_game(json: &str) -> Result<FinishedGame, Unreadable> {
    FinishedGame::read_from_backup(values::game(json).as_deref().unwrap_or(json))
}

/// Marks the victories that Wins did not count, in the `games` of a backup in format 1 or 2, which
/// must be oldest first. Those formats did not store the reason. Format 1 did not even list the
/// `counted` ones, so those are assumed to be the latest victories, up to Best.
pub(in crate::record) fn mark_victories_outside_wins(
    games: &mut [FinishedGame],
    counted: Option<Vec<GameId>>,
    best: u32,
) {
    let counted = counted.map(HashSet::<GameId>::from_iter);
    let mut wins = 0;
    for victory in games.iter_mut().rev().filter(|it| it.is_victory()) {
        let is_listed = counted.as_ref().is_none_or(|it| it.contains(&victory.session.id()));
        if is_listed && wins < best {
            wins += 1;
        } else {
            victory.adds_to_wins = false;
        }
    }
}

/// The id under which format 2 filed a game whose own id was taken by another ending.
pub(in crate::record) fn format_2_spare_id(session: &Session) -> GameId {
    let dated = format!("{} {}", session.game().notation(), session.ended_at().unwrap_or(0));
    GameId(session.id().0 ^ u64::from(checksum(&dated)))
}
