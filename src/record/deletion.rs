//! Deleting a game, and erasing the record.

use super::{
    achievements::ACHIEVEMENTS,
    archive::Archive,
    batches::Batched,
    deleted::Deleted,
    finished::{self, FINISHED, FinishedGame, UnreadGames},
    live::LIVE,
    migration::storage::OLD_COUNTER,
    ongoing::{self, BY_LINK},
    progress::PROGRESS,
    summary::SUMMARY,
    tally,
};
use crate::game::session::Session;

/// Deletes a finished game, or an unfinished remote one.
pub fn delete_game(archive: &mut Archive, session: &Session) {
    if session.is_remote() {
        Deleted { erasures: 0, links: vec![session.id()] }.add_to(archive);
    }
    // If the player saw the game as unfinished, a result that has arrived since then is kept.
    if session.is_over() {
        tally::save_achievements(archive);
        archive.delete::<FinishedGame>(&finished::name(session.id()));
    }
    ongoing::delete_remote(archive, session.id());
}

/// Erases everything except the settings and the game on the play page.
pub struct Eraser(UnreadGames);

impl Eraser {
    pub fn new(archive: &mut Archive) -> Self {
        let erasures = Deleted::load(archive).erasures.saturating_add(1);
        let links = ongoing::unfinished_remote_games(archive).iter().map(Session::id).collect();
        Deleted { erasures, links }.add_to(archive);
        Self(UnreadGames::all(archive))
    }
}

impl Batched for Eraser {
    type Output = ();

    fn step(&mut self, archive: &mut Archive) -> Option<()> {
        let entries = self.0.read_batch(archive);
        let sessions = entries.iter().map(|entry| &entry.session);
        let links = sessions.clone().filter(|it| it.is_remote()).map(Session::id).collect();
        Deleted { erasures: 0, links }.add_to(archive);
        for session in sessions {
            archive.delete_every_copy(&finished::name(session.id()));
        }
        self.0.is_empty().then(|| {
            for start in [FINISHED, BY_LINK, LIVE, SUMMARY, PROGRESS, OLD_COUNTER, ACHIEVEMENTS] {
                archive.delete_all(start);
            }
        })
    }
}
