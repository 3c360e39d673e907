//! Finished games, Wins and Best.
//!
//! Each game has a key of its own, so two tabs can both write without losing anything, and one
//! game can only be recorded once. Totals are derived from those keys.

use std::cmp::Ordering;

use super::{
    archive::{Archive, CannotWrite, LINKED, PREFIX, name_of},
    format::{Counter, Progress, Summary, VERSION},
    session::{GameId, Opponent, Session, Time},
};
use crate::text;

pub const FINISHED: &str = "game:";
pub const COUNTER: &str = "counter";
const SUMMARY: &str = "summary";
pub const PUZZLES: &str = "puzzles";

/// How many games the strip shows.
const STRIP_LENGTH: usize = 20;
/// A record this short is read in full at every start, which also finds any damage at once.
const SUMMARY_FROM: usize = 200;

/// What the play page shows of the record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub best: u32,
    /// The latest games against the computer, oldest first.
    pub recent: Vec<Session>,
}

/// Reads the history a slice at a time.
pub struct HistoryReader {
    keys: Vec<String>,
    games: Vec<Session>,
}

impl HistoryReader {
    const SLICE: usize = 500;

    pub fn new(archive: &Archive) -> Self {
        Self { keys: archive.keys(FINISHED), games: Vec::new() }
    }

    /// Reads one slice, and after the last gives every finished game, oldest first.
    pub fn step(&mut self, archive: &mut Archive) -> Option<Vec<Session>> {
        let slice = self.keys.split_off(self.keys.len().saturating_sub(Self::SLICE));
        self.games.append(&mut archive.games_at(&slice));
        self.keys.is_empty().then(|| {
            self.games.retain(Session::is_over);
            self.games.sort_unstable_by_key(|game| (game.ended, game.id));
            std::mem::take(&mut self.games)
        })
    }
}

fn name(id: impl std::fmt::Display) -> String {
    format!("{FINISHED}{id}")
}

impl Archive {
    /// Records a finished game. The first result for an id stands.
    pub fn record(&mut self, session: &Session) {
        if self.finished(session.id).is_some() {
            return;
        }
        let counter = self.counter();
        let before = self.summary(counter.restarted);
        self.save(&name(session.id), session);
        let keys = self.keys(FINISHED);
        // Adding to the summary is right only if no other tab added a game meanwhile.
        let key = [PREFIX, &name(session.id)].concat();
        let digest = before.digest ^ text::checksum(&key);
        if keys.len() >= SUMMARY_FROM && digest == digest_of(&keys, counter.restarted) {
            let mut summary = Summary { digest, ..before };
            summary.add(session, counter.restarted);
            let _ = self.save_if_room(SUMMARY, &summary);
        }
    }

    /// Adds a game from a backup. `Ok(false)` if the record already has it.
    pub fn merge(&mut self, session: &Session) -> Result<bool, CannotWrite> {
        if self.finished(session.id).is_some() {
            return Ok(false);
        }
        self.save_if_room(&name(session.id), session).map(|()| true)
    }

    pub fn finished(&mut self, id: GameId) -> Option<Session> {
        self.load(&name(id))
    }

    /// Every finished game, oldest first.
    pub fn history(&mut self) -> Vec<Session> {
        let mut reader = HistoryReader::new(self);
        loop {
            if let Some(games) = reader.step(self) {
                return games;
            }
        }
    }

    /// Reads the totals, and raises Best if Wins has passed it.
    pub fn tally(&mut self) -> Tally {
        let counter = self.counter();
        let summary = self.summary(counter.restarted);
        self.raise_best(summary.wins);
        let recent = summary.recent.iter().filter_map(|id| self.load(&name(id))).collect();
        Tally { wins: summary.wins, best: counter.best.max(summary.wins), recent }
    }

    pub fn raise_best(&mut self, best: u32) {
        let mut counter = self.counter();
        if best > counter.best {
            counter.best = best;
            self.save(COUNTER, &counter);
        }
    }

    pub fn restart_wins(&mut self, now: Time) {
        let mut counter = self.counter();
        counter.restarted = now;
        self.save(COUNTER, &counter);
    }

    /// Deletes a game from the history, and from the games by link.
    pub fn forget(&mut self, session: &Session) {
        self.delete::<Session>(&name(session.id));
        if let Opponent::ByLink(_) = session.opponent {
            self.delete::<Session>(&name_of(session));
        }
    }

    pub fn erase_record(&mut self) {
        for start in [FINISHED, SUMMARY, COUNTER, PUZZLES] {
            self.delete_all(start);
        }
        for game in self.load_games(LINKED).iter().filter(|game| game.is_over()) {
            self.forget(game);
        }
    }

    pub fn progress(&mut self) -> Progress {
        self.load(PUZZLES).unwrap_or_default()
    }

    /// Notes puzzles as solved, and tells how many of them are new.
    pub fn add_solved(&mut self, puzzles: &[String]) -> usize {
        let mut progress = self.progress();
        let before = progress.solved.len();
        for puzzle in puzzles {
            if !progress.solved.contains(puzzle) {
                progress.solved.push(puzzle.clone());
            }
        }
        if progress.solved.len() > before {
            self.save(PUZZLES, &progress);
        }
        progress.solved.len() - before
    }

    pub(super) fn counter(&mut self) -> Counter {
        self.load(COUNTER).unwrap_or_default()
    }

    fn summary(&mut self, restarted: Time) -> Summary {
        let keys = self.keys(FINISHED);
        let digest = digest_of(&keys, restarted);
        let is_long = keys.len() >= SUMMARY_FROM;
        if is_long
            && let Some(saved) = self.load::<Summary>(SUMMARY).filter(|it| it.digest == digest)
        {
            return saved;
        }
        let mut summary = Summary { version: VERSION, digest, wins: 0, recent: Vec::new() };
        self.history().iter().for_each(|game| summary.add(game, restarted));
        if is_long {
            // Without room for it, the next start only takes longer.
            let _ = self.save_if_room(SUMMARY, &summary);
        }
        summary
    }
}

/// Does not depend on the order of the keys.
fn digest_of(keys: &[String], restarted: Time) -> u32 {
    keys.iter().fold(text::checksum(&restarted.to_string()), |all, key| all ^ text::checksum(key))
}

impl Summary {
    fn add(&mut self, game: &Session, restarted: Time) {
        let Some(result) = game.counted_result() else { return };
        self.wins += u32::from(result == Ordering::Greater && game.ended > Some(restarted));
        if self.recent.len() >= STRIP_LENGTH {
            self.recent.remove(0);
        }
        self.recent.push(game.id.to_string());
    }
}
