//! Merges a backup into the record, a slice at a time.

use super::{
    achievements::ACHIEVEMENTS,
    archive::{Archive, SETTINGS},
    backup::Backup,
    deletion,
    finished::{self, FINISHED, FinishedGame},
    format::{Saved, Unreadable},
    ongoing::{self, Arrival, CURRENT},
    progress::{PROGRESS, Progress},
    tally::{self, SUMMARY, Summary, Tally},
};
use crate::{
    game::{
        identity::GameId,
        session::{Session, Time},
        settings::Settings,
    },
    rules::Position,
};

const SLICE: usize = 400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub before: u32,
    pub after: u32,
}

/// What was taken, and what was not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub added: usize,
    pub known: usize,
    pub wins: Change,
    pub best: Change,
    pub crowns: usize,
    pub puzzles: usize,
    pub bad_puzzles: usize,
    pub took_dailies: bool,
    pub took_settings: bool,
    pub resumed: usize,
    /// Games under way that would have replaced one here.
    pub not_resumed: usize,
    pub bad_under_way: usize,
    /// Whether the game on the play page turned out to have been finished elsewhere.
    pub finished_current: bool,
    /// Each by its number in the file.
    pub refused: Vec<(usize, Unreadable)>,
    /// How many of the oldest games did not fit, and the date of the latest of them.
    pub no_room: Option<(usize, Time)>,
    pub has_damaged_text: bool,
}

/// The record was erased while the backup was loading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Erased;

pub struct Restorer {
    backup: Backup,
    now: Time,
    erasures: u32,
    /// How many of the file's games have been read.
    read: usize,
    /// The games still to merge, oldest first once all are read.
    waiting: Vec<FinishedGame>,
    added: Vec<GameId>,
    /// The record as it was before the first change.
    before: Option<Tally>,
    is_full: bool,
    restored: Restored,
}

impl Restorer {
    pub fn new(backup: Backup, archive: &mut Archive, now: Time) -> Self {
        Self {
            restored: Restored { has_damaged_text: backup.is_damaged, ..Restored::default() },
            backup,
            now,
            erasures: deletion::erasures(archive),
            read: 0,
            waiting: Vec::new(),
            added: Vec::new(),
            before: None,
            is_full: false,
        }
    }

    /// From 0 to 100.
    pub fn percent_done(&self) -> usize {
        let done = 2 * self.read - self.waiting.len();
        (50 * done).checked_div(self.backup.games.len()).unwrap_or(100)
    }

    /// Does one slice of work, and after the last tells what came of it all.
    pub fn step(&mut self, archive: &mut Archive) -> Option<Result<Restored, Erased>> {
        if deletion::erasures(archive) != self.erasures {
            // A tab that erases does not see the latest games that this one has written.
            for id in self.added.drain(..) {
                archive.delete::<FinishedGame>(&finished::name(id));
            }
            return Some(Err(Erased));
        }
        if self.read < self.backup.games.len() {
            self.read_games();
        } else if self.before.is_none() {
            self.before = Some(tally::read(archive));
            self.merge_the_rest(archive);
        } else if !self.waiting.is_empty() {
            let newest = self.waiting.split_off(self.waiting.len().saturating_sub(SLICE));
            for entry in newest.into_iter().rev() {
                self.merge_game(entry, archive);
            }
        } else {
            return Some(Ok(self.finish(archive)));
        }
        None
    }

    fn read_games(&mut self) {
        for json in self.backup.games.iter().skip(self.read).take(SLICE) {
            self.read += 1;
            match FinishedGame::read(json.get()) {
                Ok(entry) => self.waiting.push(entry),
                Err(cause) => self.restored.refused.push((self.read, cause)),
            }
        }
    }

    /// Before the games, which may fill the storage, and which must never count for a moment if
    /// they are set aside.
    fn merge_the_rest(&mut self, archive: &mut Archive) {
        finished::oldest_first(&mut self.waiting);
        self.backup.mark_left_out(&mut self.waiting);
        self.backup.achievements().add_to(archive);
        self.is_full = archive.is_unsaved(ACHIEVEMENTS);
        self.merge_settings(archive);
        self.merge_progress(archive);
        for json in std::mem::take(&mut self.backup.under_way) {
            match Session::read(json.get()).ok().filter(|it| !it.is_over()) {
                Some(session) => self.resume(session, archive),
                None => self.restored.bad_under_way += 1,
            }
        }
    }

    /// Someone who has played here is used to the settings as they are.
    fn merge_settings(&mut self, archive: &mut Archive) {
        let Some(json) = &self.backup.settings else { return };
        let Ok(theirs) = Settings::read(json.get()) else { return };
        let ours: Settings = archive.load(SETTINGS).unwrap_or_default();
        let merged = ours.clone().or(theirs);
        if merged != ours && archive.names(FINISHED).is_empty() {
            archive.save(SETTINGS, &merged);
            self.restored.took_settings = true;
        }
    }

    fn merge_progress(&mut self, archive: &mut Archive) {
        let positions = self.backup.puzzles.iter().filter_map(|it| it.parse::<Position>().ok());
        let theirs = Progress {
            solved: positions.map(|position| position.to_string()).collect(),
            dailies: std::mem::take(&mut self.backup.dailies),
            mended: std::mem::take(&mut self.backup.mended),
            put_off: None,
        };
        self.restored.bad_puzzles = self.backup.puzzles.len() - theirs.solved.len();
        let before = Progress::load(archive);
        archive.merge(PROGRESS, theirs);
        let after = Progress::load(archive);
        self.restored.puzzles = after.solved.len() - before.solved.len();
        self.restored.took_dailies = after.dailies != before.dailies;
    }

    fn resume(&mut self, theirs: Session, archive: &mut Archive) {
        if finished::find(archive, theirs.id).is_some() {
            return;
        }
        if theirs.is_by_link() {
            let date = theirs.updated.unwrap_or(self.now);
            match ongoing::open_link(archive, theirs, date).1 {
                Arrival::Same | Arrival::Old => {}
                Arrival::Invitation | Arrival::News => self.restored.resumed += 1,
                Arrival::Conflict(_) => self.restored.not_resumed += 1,
            }
            return;
        }
        let ours =
            archive.load(CURRENT).filter(|it: &Session| it.is_under_way() || it.id == theirs.id);
        let merged = match ours.clone() {
            Some(ours) => theirs.clone().merge(ours),
            None => theirs.clone(),
        };
        if Some(&merged) != ours.as_ref() {
            ongoing::keep(archive, &merged);
            self.restored.resumed += 1;
        } else if merged.id != theirs.id || !merged.game.continues(&theirs.game) {
            self.restored.not_resumed += 1;
        }
    }

    fn merge_game(&mut self, mut theirs: FinishedGame, archive: &mut Archive) {
        let (id, ours) = finished::place_for(archive, &theirs.session);
        theirs.session.id = id;
        let name = finished::name(id);
        if let Some(ours) = ours {
            self.restored.known += 1;
            let merged = ours.clone().merge(theirs);
            if merged != ours {
                archive.delete::<Summary>(SUMMARY);
                archive.save(&name, &merged);
            }
            return;
        }
        self.is_full = self.is_full || archive.save_if_room(&name, &theirs).is_err();
        if self.is_full {
            let ended = theirs.session.ended.unwrap_or_default();
            self.restored.no_room.get_or_insert((0, ended)).0 += 1;
        } else {
            self.added.push(id);
        }
    }

    fn finish(&mut self, archive: &mut Archive) -> Restored {
        let finished_current = ongoing::take_result(archive);
        let before = self.before.take().unwrap_or_default();
        let after = tally::read(archive);
        Restored {
            added: self.added.len(),
            wins: Change { before: before.wins, after: after.wins },
            best: Change { before: before.best, after: after.best },
            crowns: after.crowns.len().saturating_sub(before.crowns.len()),
            finished_current,
            ..std::mem::take(&mut self.restored)
        }
    }
}
