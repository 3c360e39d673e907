//! Brings what formats 1 and 2 stored up to today's format. Most values are read as they are.

use serde::{Deserialize, Serialize};

use super::{
    achievements::Achievements,
    archive::Archive,
    finished::{self, FinishedGame, ResultId},
    format::{Saved, Unreadable, from_json, parse, to_json},
    ongoing::CURRENT,
};
use crate::game::{identity::GameId, session::Session};

pub(super) const OLD_COUNTER: &str = "counter";

/// How formats 1 and 2 counted Wins.
#[derive(Serialize, Deserialize)]
struct OldCounter {
    /// The games played here whose order is above this counted,
    restarted: u64,
    /// and these, whose backup's Wins had been taken in place of the one here.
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

#[derive(Deserialize)]
struct OldFiling {
    version: u32,
    /// Whether the game came from a backup.
    #[serde(default)]
    loaded: bool,
}

pub(super) fn upgrade(archive: &mut Archive) {
    delete_practice_that_never_began(archive);
    let Some(counter) = archive.load::<OldCounter>(OLD_COUNTER) else { return };
    let mut set_aside = Vec::new();
    for entry in finished::history(archive).into_iter().filter(FinishedGame::is_victory) {
        let name = finished::name(entry.session.id);
        let Some(filing) = old_filing(archive, &name) else { continue };
        let was_counted = !filing.loaded && entry.order > counter.restarted
            || counter.carried.contains(&entry.session.id);
        if was_counted {
            continue;
        }
        // Only then is a restart sure to be why the victory did not count.
        if !filing.loaded && counter.carried.is_empty() {
            set_aside.push(ResultId::of(&entry.session));
        } else {
            archive.save(&name, &FinishedGame { is_left_out: true, ..entry });
        }
    }
    Achievements { best: counter.best, crowns: Vec::new(), set_aside }.add_to(archive);
    // Without room for all of that, the next start does it again.
    if !archive.troubles().cannot_save {
        archive.delete::<OldCounter>(OLD_COUNTER);
    }
}

fn old_filing(archive: &Archive, name: &str) -> Option<OldFiling> {
    let mut stored = archive.copies(name).into_iter().filter_map(|(_, json)| json);
    stored.find_map(|json| parse::<OldFiling>(&json).ok().filter(|it| it.version < 3))
}

/// Release 2 could play on from a finished game, and then not read what it had stored. The value
/// holds no move of the player's.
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
