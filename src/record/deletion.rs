//! Deleting a game, and erasing the record.

use super::{
    achievements::ACHIEVEMENTS,
    archive::Archive,
    deleted::Deleted,
    finished::{self, FINISHED, FinishedGame},
    live::LIVE,
    migration::storage::OLD_COUNTER,
    ongoing::{self, BY_LINK},
    progress::PROGRESS,
    tally::{self, SUMMARY},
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
pub fn erase_record(archive: &mut Archive) {
    let erasures = Deleted::load(archive).erasures.saturating_add(1);
    let finished = finished::history(archive).into_iter().map(|entry| entry.session);
    let games = finished.chain(ongoing::unfinished_remote_games(archive));
    let links = games.filter(Session::is_remote).map(|session| session.id()).collect();
    Deleted { erasures, links }.add_to(archive);
    for start in [FINISHED, BY_LINK, LIVE, SUMMARY, PROGRESS, OLD_COUNTER, ACHIEVEMENTS] {
        archive.delete_all(start);
    }
}
