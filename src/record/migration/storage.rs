//! Migrates browser storage at start-up.

use serde::{Deserialize, Serialize};

use super::values;
use crate::{
    game::{id::GameId, session::Session},
    record::{
        achievements::Achievements,
        archive::{Archive, CannotWrite, KeyValueStore, SETTINGS, name_in},
        finished::{self, FinishedGame, ResultId},
        format::{Saved, Unreadable, from_json, parse, to_json},
        ongoing::{self, BY_LINK, CURRENT},
    },
};

pub(in crate::record) const OLD_COUNTER: &str = "counter";

pub(in crate::record) fn open(store: Box<dyn KeyValueStore>) -> Archive {
    let mut archive = Archive::new(Box::new(ConvertingStore(store)));
    delete_practice_that_never_began(&mut archive);
    keep_one_copy_of_each_game_by_link(&mut archive);
    convert_wins_counter(&mut archive);
    archive
}

/// Wraps a store so that its values come out in the current format.
///
/// They are not rewritten in place. That would take seconds for a long history, could fail when
/// storage is full, and would miss whatever a tab of the previous release writes afterwards.
struct ConvertingStore(Box<dyn KeyValueStore>);

impl KeyValueStore for ConvertingStore {
    fn get(&self, key: &str) -> Option<String> {
        let json = self.0.get(key)?;
        let convert = if name_in(key) == Some(SETTINGS) { values::settings } else { values::game };
        Some(convert(&json).unwrap_or(json))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), CannotWrite> {
        self.0.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}

/// Release 2 could start a practice game from a finished board, and then could not read it back.
/// Such a value contains no move by the player.
fn delete_practice_that_never_began(archive: &mut Archive) {
    #[derive(Deserialize)]
    struct Practice {
        moves: String,
        practice_from: usize,
    }

    for (key, json) in archive.copies(CURRENT) {
        let Some(json) = json else { continue };
        let has_no_moves =
            parse::<Practice>(&json).is_ok_and(|it| it.practice_from == it.moves.len());
        if has_no_moves && Session::read(&json) == Err(Unreadable::BadDate) {
            archive.remove(&key);
        }
    }
}

/// Format 1 could store a game by link once for each side. The copy that is further on stays.
fn keep_one_copy_of_each_game_by_link(archive: &mut Archive) {
    let progress = |copy: &Session| (copy.game().pits().len(), copy.state_id().revision);
    for name in archive.names(BY_LINK) {
        let Some(copy) = archive.load::<Session>(&name) else { continue };
        let other = archive.load(&ongoing::link_name(copy.id(), !copy.near_side()));
        if other.is_some_and(|other: Session| other != copy && progress(&other) >= progress(&copy))
        {
            archive.delete::<Session>(&name);
        }
    }
}

/// How formats 1 and 2 counted Wins.
#[derive(Serialize, Deserialize)]
struct OldCounter {
    /// Victories in this browser counted if their order was above this.
    restarted: u64,
    /// These victories from a backup counted as well.
    #[serde(default)]
    carried: Vec<GameId>,
    best: u32,
}

impl Saved for OldCounter {
    fn write(&self) -> String {
        to_json(self)
    }

    fn read(json: &str) -> Result<Self, Unreadable> {
        from_json(json)
    }

    fn merge(self, later: Self) -> Self {
        let best = self.best.max(later.best);
        let last_restarted = if self.restarted > later.restarted { self } else { later };
        Self { best, ..last_restarted }
    }
}

/// Gives the same Wins and Best as the old counter did, and then deletes it.
fn convert_wins_counter(archive: &mut Archive) {
    let Some(counter) = archive.load::<OldCounter>(OLD_COUNTER) else { return };
    let mut set_aside = Vec::new();
    for entry in finished::history(archive).into_iter().filter(FinishedGame::is_victory) {
        let name = finished::name(entry.session.id());
        let Some(OldVictory { loaded, .. }) = old_victory(archive, &name) else { continue };
        let was_counted = !loaded && entry.order > counter.restarted
            || counter.carried.contains(&entry.session.id());
        if was_counted {
            continue;
        }
        // If no backup is involved, a restart of Wins is the only possible reason.
        if !loaded && counter.carried.is_empty() {
            set_aside.push(ResultId::of(&entry.session));
        } else {
            archive.save(&name, &FinishedGame { adds_to_wins: false, ..entry });
        }
    }
    Achievements { best: counter.best, crowns: Vec::new(), set_aside }.add_to(archive);
    // If storage is too full for the result, the next start-up converts it again.
    if !archive.problems().cannot_save {
        archive.delete::<OldCounter>(OLD_COUNTER);
    }
}

#[derive(Deserialize)]
struct OldVictory {
    version: u32,
    /// Whether the game came from a backup.
    #[serde(default)]
    loaded: bool,
}

fn old_victory(archive: &Archive, name: &str) -> Option<OldVictory> {
    let mut stored = archive.copies(name).into_iter().filter_map(|(_, json)| json);
    stored.find_map(|json| parse::<OldVictory>(&json).ok().filter(|it| it.version < 3))
}
