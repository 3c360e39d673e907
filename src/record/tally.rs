//! The totals that are derived from the finished games and the achievements: the Wins counter, Best
//! (the highest that Wins has been), the strip of recent results, and the crowns.

use serde::{Deserialize, Serialize};

use super::{
    achievements::Achievements,
    archive::Archive,
    crowns::{Crown, Seat, Shortfall},
    finished::{self, FINISHED, FinishedGame, ResultId},
    format::{Saved, Unreadable, from_json, to_json},
};
use crate::{
    engine::levels::Level,
    game::{checksum::checksum, id::GameId, session::Session},
    rules::Game,
};

pub(super) const SUMMARY: &str = "summary";

/// How many games the strip shows.
const STRIP_LENGTH: usize = 20;
/// A record with fewer games than this is read in full at every start-up, and has no summary.
const SUMMARY_FROM: usize = 200;

/// The totals of the record that the play page shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The victories since the player last restarted Wins.
    pub wins: u32,
    /// The highest that Wins has ever been.
    pub best: u32,
    /// The latest games against the computer, oldest first.
    pub recent: Vec<FinishedGame>,
    pub crowns: Vec<Crown>,
    /// Whether any game has been finished, with a friend or as practice too.
    pub has_games: bool,
}

impl Tally {
    pub fn has_crown(&self, level: Level, seat: Seat) -> bool {
        self.crowns.iter().any(|it| (it.level, it.seat) == (level, seat))
    }

    /// Whether one of the latest games had exactly these moves.
    pub fn has_recent(&self, game: &Game) -> bool {
        self.recent.iter().any(|entry| entry.session.game() == game)
    }

    /// The crown that this game was the first to earn.
    pub fn crown_of(&self, game: ResultId) -> Option<Crown> {
        self.crowns.iter().copied().find(|it| it.game == game)
    }

    /// The reasons to show for a win without a crown. If the player already holds that crown, only
    /// "this was practice" is worth saying.
    pub fn shortfalls_to_show(&self, session: &Session) -> Vec<Shortfall> {
        let has_crown = session.level().is_some_and(|it| self.has_crown(it, Seat::of(session)));
        let mut causes = Shortfall::of(session);
        causes.retain(|&cause| cause == Shortfall::Practice || !has_crown);
        causes
    }
}

/// A stored cache of the totals, so that a long history need not be read at every start-up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// A checksum of the games' names in storage and of how many victories are set aside. The cache
    /// is stale if this no longer matches the record.
    digest: u32,
    wins: u32,
    /// The ids of the latest counted games, oldest first.
    pub recent: Vec<GameId>,
    #[serde(default)]
    crowns: Vec<Crown>,
    /// The highest [`FinishedGame::order`] of any game.
    #[serde(default)]
    latest: u64,
}

impl Saved for Summary {
    fn write(&self) -> String {
        to_json(self)
    }

    fn read(json: &str) -> Result<Self, Unreadable> {
        from_json(json)
    }

    fn merge(self, later: Self) -> Self {
        later
    }
}

impl Summary {
    fn of(archive: &mut Archive, achievements: &Achievements) -> Self {
        let names = archive.names(FINISHED);
        let start = checksum(&achievements.set_aside.len().to_string());
        let digest = names.iter().fold(start, |all, name| all ^ checksum(name));
        let is_long = names.len() >= SUMMARY_FROM;
        if is_long
            && let Some(saved) = archive.load::<Self>(SUMMARY).filter(|it| it.digest == digest)
        {
            return saved;
        }
        let mut summary = Self { digest, ..Self::default() };
        let entries = finished::history(archive);
        summary.add(&entries, achievements);
        // With a summary, the next start-up would not notice the games that cannot be read.
        if is_long && entries.len() == names.len() {
            // If there is no room, the only cost is a slower start-up.
            let _ = archive.save_if_room(SUMMARY, &summary);
        }
        summary
    }

    fn add(&mut self, entries: &[FinishedGame], achievements: &Achievements) {
        for entry in entries {
            self.wins += u32::from(achievements.counts(entry));
            self.latest = self.latest.max(entry.order);
            if entry.session.counted_outcome().is_some() {
                self.recent.push(entry.session.id());
            }
            if let Some(crown) = Crown::earned_by(entry) {
                crown.add_to(&mut self.crowns);
            }
        }
        self.recent.drain(..self.recent.len().saturating_sub(STRIP_LENGTH));
    }

    /// The Best and the crowns that follow from the stored games alone.
    fn achievements(&self) -> Achievements {
        Achievements { best: self.wins, crowns: self.crowns.clone(), set_aside: Vec::new() }
    }
}

pub fn read(archive: &mut Archive) -> Tally {
    let stored = Achievements::load(archive);
    let summary = Summary::of(archive, &stored);
    let Achievements { best, crowns, .. } = stored.merge(summary.achievements());
    let recent = summary.recent.iter().filter_map(|&id| finished::find(archive, id)).collect();
    Tally { wins: summary.wins, best, recent, crowns, has_games: summary.latest > 0 }
}

/// Stores the current Best and crowns, so that they survive a restart of Wins or a deletion.
/// Loading a backup must not do this, or Best would depend on the order of loading.
pub(super) fn save_achievements(archive: &mut Archive) {
    let Tally { best, crowns, .. } = read(archive);
    Achievements { best, crowns, set_aside: Vec::new() }.add_to(archive);
}

/// Records a finished game after all the others. If its id has a result already, that one is kept.
pub(super) fn record(archive: &mut Archive, session: &Session) {
    let Some(ended) =
        session.ended_at().filter(|_| finished::find(archive, session.id()).is_none())
    else {
        return;
    };
    let achievements = Achievements::load(archive);
    let mut summary = Summary::of(archive, &achievements);
    let is_summarised = archive.load(SUMMARY).as_ref() == Some(&summary);
    let order = ended.max(summary.latest.saturating_add(1));
    let entry = FinishedGame::new(session.without_key(), order);
    let name = finished::name(session.id());
    archive.save(&name, &entry);

    // If another tab has added a game meanwhile, this digest will be wrong and force a rebuild.
    summary.digest ^= checksum(&name);
    let is_victory = entry.is_victory();
    summary.add(&[entry], &achievements);
    if is_victory {
        summary.achievements().add_to(archive);
    }
    if is_summarised {
        let _ = archive.save_if_room(SUMMARY, &summary);
    }
}

/// Restarts Wins from zero, by setting aside every victory that is now in the record.
pub fn restart_wins(archive: &mut Archive) {
    save_achievements(archive);
    let entries = finished::history(archive);
    let victories = entries.iter().filter(|entry| entry.is_victory());
    let set_aside = victories.map(|entry| ResultId::of(&entry.session)).collect();
    Achievements { set_aside, ..Achievements::default() }.add_to(archive);
}
