//! The totals that are derived from the finished games and the achievements: the Wins counter, Best
//! (the highest that Wins has been), the strip of recent results, and the crowns.

use super::{
    achievements::Achievements,
    archive::Archive,
    batches::Batched,
    crowns::{Crown, Seat, Shortfall},
    finished::{self, FinishedGame, ResultId, UnreadGames},
    format::Saved,
    summary::{SUMMARY, SummaryReader},
};
use crate::{
    engine::levels::Level,
    game::session::Session,
    rules::{Game, GameType},
};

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
    pub fn has_crown(&self, game: GameType, level: Level, seat: Seat) -> bool {
        self.crowns.iter().any(|it| it.title() == (game, level, seat))
    }

    /// The level to play next: the one after the highest whose crown the player holds.
    pub fn next_opponent(&self, game: GameType) -> Option<Level> {
        let beaten =
            self.crowns.iter().filter(|it| it.game_type == game).map(|it| it.level).max()?;
        Level::ALL.iter().copied().find(|&level| level > beaten)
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
        let (game, seat) = (session.game().game_type(), Seat::of(session));
        let has_crown = session.level().is_some_and(|level| self.has_crown(game, level, seat));
        let mut causes = Shortfall::of(session);
        causes.retain(|&cause| cause == Shortfall::Practice || !has_crown);
        causes
    }
}

pub fn read(archive: &mut Archive) -> Tally {
    TallyReader::new(archive).run(archive)
}

/// Reads the [`Tally`]. That takes one step, unless a long history has to be counted again.
pub struct TallyReader(SummaryReader);

impl TallyReader {
    pub fn new(archive: &mut Archive) -> Self {
        Self(SummaryReader::new(archive))
    }
}

impl Batched for TallyReader {
    type Output = Tally;

    fn step(&mut self, archive: &mut Archive) -> Option<Tally> {
        let summary = self.0.step(archive)?;
        let Achievements { best, crowns, .. } =
            Achievements::load(archive).merge(summary.achievements());
        let recent = summary.recent.iter().filter_map(|&id| finished::find(archive, id)).collect();
        Some(Tally { wins: summary.wins, best, recent, crowns, has_games: summary.latest > 0 })
    }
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
    let mut summary = SummaryReader::new(archive).run(archive);
    let is_summarised = archive.load(SUMMARY).as_ref() == Some(&summary);
    let order = ended.max(summary.latest.saturating_add(1));
    let entry = FinishedGame::new(session.without_key(), order);
    archive.save(&finished::name(session.id()), &entry);

    summary.add_latest(&entry, &Achievements::load(archive));
    if entry.is_victory() {
        summary.achievements().add_to(archive);
    }
    if is_summarised {
        let _ = archive.save_if_room(SUMMARY, &summary);
    }
}

/// Restarts Wins from zero, by setting aside every victory that is now in the record.
pub struct WinsRestarter {
    unread: UnreadGames,
    victories: Vec<ResultId>,
}

impl WinsRestarter {
    pub fn new(archive: &mut Archive) -> Self {
        save_achievements(archive);
        Self { unread: UnreadGames::all(archive), victories: Vec::new() }
    }
}

impl Batched for WinsRestarter {
    type Output = ();

    fn step(&mut self, archive: &mut Archive) -> Option<()> {
        let entries = self.unread.read_batch(archive);
        let victories = entries.iter().filter(|entry| entry.is_victory());
        self.victories.extend(victories.map(|entry| ResultId::of(&entry.session)));
        self.unread.is_empty().then(|| {
            // A sorted list merges far faster.
            self.victories.sort_unstable();
            let set_aside = std::mem::take(&mut self.victories);
            Achievements { set_aside, ..Achievements::default() }.add_to(archive);
        })
    }
}
