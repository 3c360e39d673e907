//! Wins, Best, the strip and the crowns, all derived from the finished games and one counter.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    archive::{Archive, name_in},
    finished::{self, Entry, FINISHED},
    format::saved_as_it_is,
    ladder::{Crown, Seat},
};
use crate::{
    engine::level::Level,
    game::{checksum::checksum, identity::GameId, outcome::Outcome, session::Session},
};

pub(super) const COUNTER: &str = "counter";
pub(super) const SUMMARY: &str = "summary";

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
    pub recent: Vec<Entry>,
    pub crowns: Vec<Crown>,
}

impl Tally {
    pub fn has_crown(&self, level: Level, seat: Seat) -> bool {
        self.crowns.iter().any(|it| (it.level, it.seat) == (level, seat))
    }

    /// The crown that this game was the first to earn.
    pub fn crown_of(&self, game: GameId) -> Option<Crown> {
        self.crowns.iter().copied().find(|it| it.game == game)
    }
}

/// The part of the record that the games alone do not give.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Counter {
    /// Wins counts the games played here whose order is above this,
    pub restarted: u64,
    /// and these, which a backup brought.
    #[serde(default)]
    pub carried: Vec<GameId>,
    pub best: u32,
    /// Names the last restart, which backups carry from browser to browser. Zero if none was made.
    #[serde(default)]
    pub run: Option<u64>,
}
saved_as_it_is!(Counter);

impl Counter {
    pub fn load(archive: &mut Archive) -> Self {
        archive.load(COUNTER).unwrap_or_default()
    }

    /// Format 1 knew a restart by its time.
    pub fn run(&self) -> u64 {
        self.run.unwrap_or(self.restarted)
    }

    /// The games among `entries` that Wins counts.
    pub fn wins_among(&self, entries: &[Entry]) -> Vec<GameId> {
        let carried: HashSet<GameId> = self.carried.iter().copied().collect();
        let counts = |it: &&Entry| {
            it.session.counted_outcome() == Some(Outcome::Win)
                && (!it.is_loaded && it.order > self.restarted || carried.contains(&it.session.id))
        };
        entries.iter().filter(counts).map(|it| it.session.id).collect()
    }
}

/// Totals that spare a long record from being read at every start. It can always be rebuilt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Tells which games, and which state of the counter, the totals are of.
    digest: u32,
    wins: u32,
    /// The ids of the latest counted games, oldest first.
    pub recent: Vec<GameId>,
    #[serde(default)]
    crowns: Vec<Crown>,
    /// The highest order of any game.
    #[serde(default)]
    latest: u64,
}
saved_as_it_is!(Summary);

impl Summary {
    fn of(archive: &mut Archive, counter: &Counter) -> Self {
        let keys = archive.keys(FINISHED);
        let (digest, is_long) = (digest_of(&keys, counter), keys.len() >= SUMMARY_FROM);
        if is_long
            && let Some(saved) = archive.load::<Self>(SUMMARY).filter(|it| it.digest == digest)
        {
            return saved;
        }
        let (mut summary, entries) =
            (Self { digest, ..Self::default() }, finished::history(archive));
        summary.add(&entries, counter);
        // A summary would hide the unreadable games from the next start.
        if is_long && entries.len() == keys.len() {
            // Without room for it, the next start only takes longer.
            let _ = archive.save_if_room(SUMMARY, &summary);
        }
        summary
    }

    fn add(&mut self, entries: &[Entry], counter: &Counter) {
        self.wins += counter.wins_among(entries).len() as u32;
        for Entry { session, order, .. } in entries {
            self.latest = self.latest.max(*order);
            self.recent.extend(session.counted_outcome().map(|_| session.id));
            let is_new = |new: &Crown| {
                self.crowns.iter().all(|held| (held.level, held.seat) != (new.level, new.seat))
            };
            let crown = Crown::earned_by(session).filter(is_new);
            self.crowns.extend(crown);
        }
        self.recent.drain(..self.recent.len().saturating_sub(STRIP_LENGTH));
    }
}

/// Does not depend on the order of the keys.
fn digest_of(keys: &[String], counter: &Counter) -> u32 {
    let state = format!("{} {} {}", counter.restarted, counter.run(), counter.carried.len());
    keys.iter().filter_map(|key| name_in(key)).fold(checksum(&state), |all, it| all ^ checksum(it))
}

/// Reads the totals, and raises Best if Wins has passed it.
pub fn read(archive: &mut Archive) -> Tally {
    let counter = Counter::load(archive);
    let Summary { wins, recent, crowns, .. } = Summary::of(archive, &counter);
    raise_best(archive, wins);
    let recent = recent.into_iter().filter_map(|id| finished::find(archive, id)).collect();
    Tally { wins, best: counter.best.max(wins), recent, crowns }
}

/// Records a finished game after all the others. The first result for an id stands.
pub(super) fn record(archive: &mut Archive, session: &Session) {
    let Some(ended) = session.ended.filter(|_| finished::find(archive, session.id).is_none())
    else {
        return;
    };
    let counter = Counter::load(archive);
    let mut summary = Summary::of(archive, &counter);
    let is_summarised = archive.load(SUMMARY).as_ref() == Some(&summary);
    let order = ended.max(summary.latest.max(counter.restarted).saturating_add(1));
    let entry = Entry { session: session.clone(), order, is_loaded: false, report: None };
    let name = finished::name(session.id);
    archive.save(&name, &entry);

    // If another tab has added a game meanwhile, the digest will not match, as it should not.
    summary.digest ^= checksum(&name);
    summary.add(&[entry], &counter);
    raise_best(archive, summary.wins);
    if is_summarised {
        let _ = archive.save_if_room(SUMMARY, &summary);
    }
}

pub(super) fn raise_best(archive: &mut Archive, best: u32) {
    let counter = Counter::load(archive);
    if best > counter.best {
        archive.save(COUNTER, &Counter { best, ..counter });
    }
}

/// `run` is any new number above zero.
pub fn restart_wins(archive: &mut Archive, run: u64) {
    begin_run(archive, run, Vec::new());
}

/// Takes a backup's Wins in place of ours if it is higher, unless ours was restarted since the two
/// parted. Adding them up would make a Wins, and so a Best, that no browser had reached.
pub(super) fn offer_wins(archive: &mut Archive, run: u64, wins: Vec<GameId>) {
    let counter = Counter::load(archive);
    let ours = Summary::of(archive, &counter).wins as usize;
    if wins.len() > ours && [0, run].contains(&counter.run()) {
        begin_run(archive, run, wins);
    }
}

fn begin_run(archive: &mut Archive, run: u64, carried: Vec<GameId>) {
    let counter = Counter::load(archive);
    let Summary { wins, latest, .. } = Summary::of(archive, &counter);
    let (restarted, best) = (latest.max(counter.restarted), counter.best.max(wins));
    archive.save(COUNTER, &Counter { restarted, carried, best, run: Some(run) });
}
