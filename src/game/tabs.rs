//! Keeps games in progress, and settles which copy is current when there are several:
//! one in each tab, or one here and one in a friend's link.

use super::{
    archive::{Archive, LINKED, name_of},
    session::{Session, Time},
};

impl Archive {
    /// Saves a game's latest state. The result goes first, so that no crash can lose it.
    pub fn keep(&mut self, session: &Session) {
        if session.is_over() {
            self.record(session);
        }
        self.save(&name_of(session), session);
    }

    /// What another tab has made of this game, or started in its place.
    pub fn newer_than(&mut self, ours: &Session) -> Option<Session> {
        let name = name_of(ours);
        let stored = self.load::<Session>(&name).filter(|stored| stored != ours)?;
        if stored.id == ours.id && stored.revision < ours.revision {
            // A tab that had fallen behind wrote over us.
            self.save(&name, ours);
            return None;
        }
        Some(stored)
    }

    /// The game to show for a friend's link, and whether the link brought anything new.
    /// An old link opens the game as it now stands.
    pub fn open_link(&mut self, mut sent: Session, now: Time) -> (Session, bool) {
        if let Some(kept) = self.load::<Session>(&name_of(&sent)) {
            if kept.game.continues(&sent.game) || kept.is_over() {
                return (kept, false);
            }
            let side = kept.near_side();
            if !kept.names.of(side).is_empty() {
                sent.names = sent.names.with(side, kept.names.of(side));
            }
            (sent.used_hint, sent.used_undo) = (kept.used_hint, kept.used_undo);
            sent.revision = kept.revision.wrapping_add(1);
        }
        sent.ended = sent.is_over().then_some(now);
        self.keep(&sent);
        (sent, true)
    }

    /// The games by link that are not finished.
    pub fn open_links(&mut self) -> Vec<Session> {
        let mut games = self.load_games(LINKED);
        games.retain(|game| !game.is_over());
        games
    }
}
