//! Deleting a game, and erasing the record.

use serde::{Deserialize, Serialize};

use super::{
    achievements::ACHIEVEMENTS,
    archive::Archive,
    finished::{self, FINISHED, FinishedGame},
    format::{Saved, Unreadable, from_json, to_json, unite},
    live::LIVE,
    ongoing::{self, LINKED},
    progress::PROGRESS,
    tally::{self, SUMMARY},
    upgrade::OLD_COUNTER,
};
use crate::game::{identity::GameId, session::Session};

const DELETED: &str = "deleted";

/// Keeps what has been deleted from coming back unasked. It is about this browser, so no backup
/// carries it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Deleted {
    /// How often the record has been erased. A backup that is loading stops when this changes.
    erasures: u32,
    /// Games by link, which live on in other tabs and in the browser's history.
    links: Vec<GameId>,
}

impl Deleted {
    fn load(archive: &mut Archive) -> Self {
        archive.load(DELETED).unwrap_or_default()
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
        unite(&mut self.links, later.links);
        Self { erasures: self.erasures.max(later.erasures), ..self }
    }
}

pub(super) fn erasures(archive: &mut Archive) -> u32 {
    Deleted::load(archive).erasures
}

/// Whether this game by link was deleted here, and has not been opened again.
pub fn is_deleted(archive: &mut Archive, id: GameId) -> bool {
    Deleted::load(archive).links.contains(&id) && ongoing::find_linked(archive, id).is_none()
}

/// An early link of a live series leads to its latest game, whatever became of the others.
pub fn leads_to_deleted(archive: &mut Archive, sent: &Session) -> bool {
    is_deleted(archive, sent.id) && ongoing::find_sent(archive, sent).is_none()
}

/// Deletes a game from the history, or from the games by link.
pub fn delete_game(archive: &mut Archive, session: &Session) {
    if session.is_by_link() {
        archive.merge(DELETED, Deleted { erasures: 0, links: vec![session.id] });
    }
    // A row that was drawn while the game was under way must not take its result with it.
    if session.is_over() {
        tally::keep_achievements(archive);
        archive.delete::<FinishedGame>(&finished::name(session.id));
    }
    ongoing::delete_linked(archive, session.id);
}

/// Erases all but the settings and the game on the play page.
pub fn erase_record(archive: &mut Archive) {
    let erasures = erasures(archive).saturating_add(1);
    let finished = finished::history(archive).into_iter().map(|entry| entry.session);
    let games = finished.chain(ongoing::linked(archive));
    let links = games.filter(Session::is_by_link).map(|session| session.id).collect();
    archive.merge(DELETED, Deleted { erasures, links });
    for start in [FINISHED, LINKED, LIVE, SUMMARY, PROGRESS, OLD_COUNTER, ACHIEVEMENTS] {
        archive.delete_all(start);
    }
}
