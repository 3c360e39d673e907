//! The history of finished games. Each game has a key of its own, so two tabs can both add one
//! without losing anything, and no game can be recorded twice.

use serde::{Deserialize, Serialize};

use super::{
    archive::Archive,
    batches::{Batched, take_batch},
    format::{Saved, Unreadable, from_json, naming_the_field, to_json},
    saved_game::StoredGame,
};
use crate::{
    coach::report::Report,
    game::{checksum::checksum, id::GameId, outcome::Outcome, session::Session, time::LAST_TIME},
};

/// The prefix of a finished game's name in storage. Its id follows.
pub(crate) const FINISHED: &str = "game:";

/// The version of the coach's grading method. Raise it when old and new reports stop being
/// comparable: the old ones are then hidden and made again.
const GRADING_METHOD: u8 = 2;
/// The method of a stored report that does not name one.
const UNNAMED_METHOD: u8 = 2;

/// One entry in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    pub session: Session,
    /// The sort key of the history. It is the game's date, or just above the previous game's key
    /// if the clock had been set back.
    pub order: u64,
    /// Whether the game added to Wins when it was recorded. That is true of every victory, except
    /// some that were migrated from formats 1 and 2.
    pub adds_to_wins: bool,
    pub graded: Option<Graded>,
}

/// The coach's report on how the near side played, with the grading method that produced it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graded {
    method: u8,
    report: Report,
}

impl From<Report> for Graded {
    fn from(report: Report) -> Self {
        Self { method: GRADING_METHOD, report }
    }
}

/// Identifies a finished game by its id and its moves. It is the same whether the game is stored
/// under its own id or under its [`spare_id`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ResultId(GameId);

impl ResultId {
    pub fn of(session: &Session) -> Self {
        let lower_id = session.id().min(spare_id(session));
        Self(GameId(lower_id.0 ^ moves_checksum(session) << 32))
    }
}

/// The id to store a game under when its own id is taken by a different ending of that game, which
/// was played in another browser. The spare id of the spare id is the original one.
pub(super) fn spare_id(session: &Session) -> GameId {
    GameId(session.id().0 ^ moves_checksum(session))
}

fn moves_checksum(session: &Session) -> u64 {
    checksum(&session.game().notation()).into()
}

impl FinishedGame {
    pub(super) fn new(session: Session, order: u64) -> Self {
        let adds_to_wins = session.counted_outcome() == Some(Outcome::Win);
        Self { session, order, adds_to_wins, graded: None }
    }

    /// Like [`Saved::read`], but the error names any field that has a bad value.
    pub fn read_from_backup(json: &str) -> Result<Self, Unreadable> {
        Self::read(json).map_err(|cause| naming_the_field::<StoredGame>(json, cause))
    }

    /// Whether the player beat the computer, in a game that is not practice.
    pub(crate) fn is_victory(&self) -> bool {
        self.session.counted_outcome() == Some(Outcome::Win)
    }

    /// The coach's report, unless it is missing or out of date.
    pub fn report(&self) -> Option<&Report> {
        self.graded.as_ref().filter(|it| it.method == GRADING_METHOD).map(|it| &it.report)
    }

    /// Whether the game should be graded. Only games that count in the record are.
    pub fn needs_report(&self) -> bool {
        self.report().is_none() && self.session.counted_outcome().is_some()
    }

    pub(super) fn sort_key(&self) -> (u64, GameId) {
        (self.order, self.session.id())
    }
}

impl Saved for FinishedGame {
    fn write(&self) -> String {
        let graded = self.graded.as_ref();
        let mut stored = StoredGame::from(&self.session);
        stored.order = Some(self.order).filter(|&order| Some(order) != self.session.ended_at());
        stored.left_out = self.is_victory() && !self.adds_to_wins;
        stored.review = graded.map(|it| it.report.clone());
        stored.method = graded.map(|it| it.method).filter(|&method| method != UNNAMED_METHOD);
        to_json(&stored)
    }

    fn read(json: &str) -> Result<Self, Unreadable> {
        let stored: StoredGame = from_json(json)?;
        let session = stored.session()?;
        let ended = session.ended_at().ok_or(Unreadable::Unfinished)?;
        let StoredGame { order, left_out, review, method, .. } = stored;
        let mut entry =
            Self::new(session, order.filter(|&it| it <= 2 * LAST_TIME).unwrap_or(ended));
        entry.adds_to_wins &= !left_out;
        entry.graded =
            review.map(|report| Graded { method: method.unwrap_or(UNNAMED_METHOD), report });
        Ok(entry)
    }

    /// If the same moves were played to the end in two browsers, the earlier date is kept.
    fn merge(mut self, later: Self) -> Self {
        if self.session.was_live() && later.session.was_live() {
            self.session.join_moves(&later.session);
        }
        // A friend's copy of a remote game has the same moves, but is not this player's result.
        let is_same_player = self.session.near_side() == later.session.near_side();
        if self.session.game() != later.session.game() || !is_same_player {
            return self;
        }
        let ended_sooner = later.session.ended_at() < self.session.ended_at();
        let method = |entry: &Self| entry.graded.as_ref().map(|it| it.method);
        let has_newer_report = method(&later) > method(&self);
        Self {
            session: if ended_sooner { later.session } else { self.session },
            order: self.order.min(later.order),
            adds_to_wins: self.adds_to_wins || later.adds_to_wins,
            graded: if has_newer_report { later.graded } else { self.graded },
        }
    }
}

pub(super) fn name(id: GameId) -> String {
    format!("{FINISHED}{id}")
}

pub fn find(archive: &mut Archive, id: GameId) -> Option<FinishedGame> {
    archive.load(&name(id))
}

/// Saves the coach's report on a game, unless that game has been deleted in the meantime.
pub fn add_report(archive: &mut Archive, id: GameId, report: Report) {
    if let Some(entry) = find(archive, id) {
        archive.save(&name(id), &FinishedGame { graded: Some(report.into()), ..entry });
    }
}

/// The finished games that have not been read yet, by their names in storage.
pub(super) struct UnreadGames(pub Vec<String>);

impl UnreadGames {
    pub fn all(archive: &Archive) -> Self {
        Self(archive.names(FINISHED))
    }

    /// Reads some more games, in no particular order. It skips those that are unreadable.
    pub fn read_batch(&mut self, archive: &mut Archive) -> Vec<FinishedGame> {
        take_batch(&mut self.0).iter().filter_map(|name| archive.load(name)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Every finished game, oldest first.
pub fn history(archive: &mut Archive) -> Vec<FinishedGame> {
    HistoryReader::new(archive).run(archive)
}

/// Reads every finished game, and returns them oldest first.
pub struct HistoryReader {
    unread: UnreadGames,
    entries: Vec<FinishedGame>,
}

impl HistoryReader {
    pub fn new(archive: &Archive) -> Self {
        Self { unread: UnreadGames::all(archive), entries: Vec::new() }
    }
}

impl Batched for HistoryReader {
    type Output = Vec<FinishedGame>;

    fn step(&mut self, archive: &mut Archive) -> Option<Self::Output> {
        self.entries.extend(self.unread.read_batch(archive));
        self.unread.is_empty().then(|| {
            oldest_first(&mut self.entries);
            std::mem::take(&mut self.entries)
        })
    }
}

pub(super) fn oldest_first(entries: &mut [FinishedGame]) {
    entries.sort_unstable_by_key(FinishedGame::sort_key);
}
