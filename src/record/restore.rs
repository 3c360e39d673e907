//! Adds a backup to the record, a slice at a time. It takes nothing away.

use std::collections::{HashMap, HashSet};

use super::{
    archive::{Archive, SETTINGS},
    backup::Backup,
    finished::{self, Entry, FINISHED},
    format::{Saved, Unreadable},
    ongoing::{self, Arrival, CURRENT},
    progress::Progress,
    tally,
};
use crate::{
    game::{
        checksum::checksum,
        identity::GameId,
        outcome::Outcome,
        session::{Session, Time},
        settings::Settings,
    },
    rules::Position,
};

const SLICE: usize = 150;

/// What was taken, and what was not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub added: usize,
    pub known: usize,
    pub puzzles: usize,
    pub bad_puzzles: usize,
    pub resumed: usize,
    /// Games under way that would have replaced one here.
    pub not_resumed: usize,
    pub bad_under_way: usize,
    /// Each by its number in the file.
    pub refused: Vec<(usize, Unreadable)>,
    /// How many of the oldest games did not fit, and the date of the latest of them.
    pub no_room: Option<(usize, Time)>,
    pub has_damaged_text: bool,
}

pub struct Restorer {
    backup: Backup,
    now: Time,
    /// How many of the file's games have been checked.
    checked: usize,
    /// The games to add, oldest first once all are checked.
    new: Vec<Entry>,
    /// Where in `new` each id is.
    claimed: HashMap<GameId, usize>,
    /// The file's wins: the id that each has there, and the one that it has here.
    wins: Vec<(GameId, GameId)>,
    /// The id under which the play page's game will be recorded.
    reserved: Option<GameId>,
    has_merged_the_rest: bool,
    restored: Restored,
}

impl Restorer {
    pub fn new(backup: Backup, archive: &mut Archive, now: Time) -> Self {
        Self {
            restored: Restored { has_damaged_text: backup.is_damaged, ..Restored::default() },
            backup,
            now,
            checked: 0,
            new: Vec::new(),
            claimed: HashMap::new(),
            wins: Vec::new(),
            reserved: archive.load(CURRENT).filter(|it: &Session| !it.is_over()).map(|it| it.id),
            has_merged_the_rest: false,
        }
    }

    /// From 0 to 100.
    pub fn percent_done(&self) -> usize {
        let done = 2 * self.checked - self.new.len();
        (50 * done).checked_div(self.backup.games.len()).unwrap_or(100)
    }

    /// Does one slice of work, and after the last tells what came of it all.
    pub fn step(&mut self, archive: &mut Archive) -> Option<Restored> {
        if self.checked < self.backup.games.len() {
            for _ in 0..SLICE.min(self.backup.games.len() - self.checked) {
                self.check_next(archive);
            }
        } else if !self.has_merged_the_rest {
            // Before the games, which may fill the storage.
            self.has_merged_the_rest = true;
            self.merge_the_rest(archive);
            finished::oldest_first(&mut self.new);
        } else if !self.new.is_empty() {
            self.store_newest(archive);
        } else {
            return Some(std::mem::take(&mut self.restored));
        }
        None
    }

    fn check_next(&mut self, archive: &mut Archive) {
        let read = Entry::read(self.backup.games[self.checked].get());
        self.checked += 1;
        let mut entry = match read {
            Ok(entry) => entry,
            Err(cause) => return self.restored.refused.push((self.checked, cause)),
        };
        let written_id = entry.session.id;
        let holders = ids_for(&entry.session).map(|id| (id, self.holder_of(id, archive)));
        let holds_it =
            |held: &Option<Session>| held.as_ref().is_some_and(|it| is_same(it, &entry.session));
        let is_free = |id, held: &Option<Session>| held.is_none() && Some(id) != self.reserved;
        let known = holders.iter().find(|(_, held)| holds_it(held));
        let Some(&(id, _)) = known.or_else(|| holders.iter().find(|(id, held)| is_free(*id, held)))
        else {
            return self.restored.refused.push((self.checked, Unreadable::BadField("id".into())));
        };
        if entry.session.counted_outcome() == Some(Outcome::Win) {
            self.wins.push((written_id, id));
        }
        if known.is_some() {
            self.restored.known += 1;
        } else {
            (entry.session.id, entry.is_loaded) = (id, true);
            self.claimed.insert(id, self.new.len());
            self.new.push(entry);
        }
    }

    fn holder_of(&self, id: GameId, archive: &mut Archive) -> Option<Session> {
        let claimant = self.claimed.get(&id).map(|&index| self.new[index].clone());
        claimant.or_else(|| finished::find(archive, id)).map(|entry| entry.session)
    }

    fn merge_the_rest(&mut self, archive: &mut Archive) {
        let settings =
            self.backup.settings.as_ref().and_then(|json| Settings::read(json.get()).ok());
        if let Some(settings) = settings.filter(|_| archive.keys(FINISHED).is_empty()) {
            archive.save(SETTINGS, &settings);
        }
        self.merge_progress(archive);
        self.merge_wins(archive);
        for json in std::mem::take(&mut self.backup.under_way) {
            match Session::read(json.get()).ok().filter(|it| !it.is_over()) {
                Some(session) => self.resume(session, archive),
                None => self.restored.bad_under_way += 1,
            }
        }
    }

    fn merge_progress(&mut self, archive: &mut Archive) {
        let positions = self.backup.puzzles.iter().filter_map(|it| it.parse::<Position>().ok());
        let theirs = Progress {
            solved: positions.map(|position| position.to_string()).collect(),
            dailies: std::mem::take(&mut self.backup.dailies),
            mended: std::mem::take(&mut self.backup.mended),
        };
        self.restored.bad_puzzles = self.backup.puzzles.len() - theirs.solved.len();
        Progress::change(archive, |ours| {
            let before = ours.solved.len();
            ours.merge(theirs);
            self.restored.puzzles = ours.solved.len() - before;
        });
    }

    fn merge_wins(&mut self, archive: &mut Archive) {
        let listed: Option<HashSet<GameId>> = self.backup.wins.take().map(HashSet::from_iter);
        self.wins.retain(|(written, _)| listed.as_ref().is_none_or(|it| it.contains(written)));
        // Wins was never above Best. That is also all that format 1 tells of it.
        let latest = self.wins.iter().rev().take(self.backup.best as usize);
        tally::offer_wins(archive, self.backup.run, latest.map(|&(_, id)| id).collect());
        tally::raise_best(archive, self.backup.best);
    }

    fn resume(&mut self, session: Session, archive: &mut Archive) {
        if finished::find(archive, session.id).is_some() {
            return;
        }
        let is_resumed = if session.is_by_link() {
            let date = session.updated.unwrap_or(self.now);
            match ongoing::open_link(archive, session, date).1 {
                Arrival::Same | Arrival::Old => return,
                Arrival::Invitation | Arrival::News => true,
                Arrival::Conflict(_) => false,
            }
        } else {
            match archive.load(CURRENT).filter(Session::is_under_way) {
                Some(ours) if ours.id == session.id && ours.game.continues(&session.game) => return,
                Some(_) => false,
                None => {
                    ongoing::keep(archive, &session);
                    true
                }
            }
        };
        self.restored.resumed += usize::from(is_resumed);
        self.restored.not_resumed += usize::from(!is_resumed);
    }

    fn store_newest(&mut self, archive: &mut Archive) {
        for _ in 0..SLICE {
            let Some(entry) = self.new.pop() else { return };
            if archive.save_if_room(&finished::name(entry.session.id), &entry).is_err() {
                self.restored.no_room = entry.session.ended.map(|date| (self.new.len() + 1, date));
                return self.new.clear();
            }
            self.restored.added += 1;
        }
    }
}

/// A game's own id, and the one that it takes where another game has that. Each leads to the
/// other, so the game is recognised however it travels between browsers.
fn ids_for(session: &Session) -> [GameId; 2] {
    let content = format!("{} {}", session.game.notation(), session.ended.unwrap_or(0));
    [session.id, GameId(session.id.0 ^ u64::from(checksum(&content)))]
}

/// Two friends by link see their game end at different times.
fn is_same(ours: &Session, theirs: &Session) -> bool {
    ours.game == theirs.game && (ours.is_by_link() || ours.ended == theirs.ended)
}
