//! Finished games. Each has a key of its own, so two tabs can both write without losing anything,
//! and one game can only be recorded once.

use serde::{Deserialize, Serialize};

use super::{
    archive::Archive,
    format::{Saved, Unreadable, is_default, parse, to_json},
    saved_game::SessionForm,
};
use crate::{
    coach::report::Report,
    game::{
        checksum::checksum,
        identity::GameId,
        outcome::Outcome,
        session::{LAST_TIME, Session},
    },
};

/// Followed by an id.
pub(crate) const FINISHED: &str = "game:";

/// A finished game, as the record holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    pub session: Session,
    /// Its place in the record: its date, or more if the clock was behind an earlier game's.
    pub order: u64,
    /// A victory that format 1 or 2 left out of Wins, without saying whether a restart was why.
    /// It counts again once it meets a copy of the record in which it counts.
    pub is_left_out: bool,
    /// How the near side played, once the coach has looked.
    pub report: Option<Report>,
    /// Kept until `report` takes its place, and never shown.
    pub old_report: Option<OldReport>,
}

/// Format 2's report, whose accuracy is on another scale.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OldReport {
    accuracy: Option<u8>,
    mistakes: Vec<(usize, String)>,
}

/// Tells a finished game from any other, under whichever of its two ids it is filed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ResultId(GameId);

impl ResultId {
    pub fn of(session: &Session) -> Self {
        let moves = moves_checksum(session);
        let lower_id = session.id.0.min(session.id.0 ^ moves);
        Self(GameId(lower_id ^ moves << 32))
    }
}

fn moves_checksum(session: &Session) -> u64 {
    checksum(&session.game.notation()).into()
}

impl FinishedGame {
    /// Over the computer, in a game that counts.
    pub(crate) fn is_victory(&self) -> bool {
        self.session.counted_outcome() == Some(Outcome::Win)
    }

    /// Accuracy is kept for the games that count.
    pub fn awaits_report(&self) -> bool {
        self.report.is_none() && self.session.counted_outcome().is_some()
    }
}

#[derive(Serialize, Deserialize)]
struct Filing {
    #[serde(default, skip_serializing_if = "is_default")]
    order: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    left_out: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    review: Option<Report>,
    #[serde(default, skip_serializing_if = "is_default")]
    report: Option<OldReport>,
}

impl Saved for FinishedGame {
    fn write(&self) -> String {
        #[derive(Serialize)]
        struct Form {
            #[serde(flatten)]
            session: SessionForm,
            #[serde(flatten)]
            filing: Filing,
        }

        let order = Some(self.order).filter(|&order| Some(order) != self.session.ended);
        let filing = Filing {
            order,
            left_out: self.is_left_out,
            review: self.report.clone(),
            report: self.old_report.clone(),
        };
        to_json(&Form { session: (&self.session).into(), filing })
    }

    fn read(json: &str) -> Result<Self, Unreadable> {
        let session = Session::read(json)?;
        let ended = session.ended.ok_or(Unreadable::Unfinished)?;
        let Filing { order, left_out, review, report } = parse(json)?;
        let order = order.filter(|&order| order <= 2 * LAST_TIME).unwrap_or(ended);
        Ok(Self { session, order, is_left_out: left_out, report: review, old_report: report })
    }

    /// A game that was played to the same end twice keeps its first ending.
    fn merge(self, later: Self) -> Self {
        // Each of two friends by link keeps their own side of it.
        let is_same_player = self.session.near_side() == later.session.near_side();
        if self.session.game != later.session.game || !is_same_player {
            return self;
        }
        let ended_sooner = later.session.ended < self.session.ended;
        let report = self.report.or(later.report);
        Self {
            session: if ended_sooner { later.session } else { self.session },
            order: self.order.min(later.order),
            is_left_out: self.is_left_out && later.is_left_out,
            old_report: self.old_report.or(later.old_report).filter(|_| report.is_none()),
            report,
        }
    }
}

pub(super) fn name(id: GameId) -> String {
    format!("{FINISHED}{id}")
}

pub fn find(archive: &mut Archive, id: GameId) -> Option<FinishedGame> {
    archive.load(&name(id))
}

/// The id under which a game from elsewhere belongs, and our copy of it if we have one.
///
/// A game that is carried to another browser can end there in another way. Both endings were
/// played, so the second takes a spare id. Each id leads to the other, so that it is recognised
/// however it travels.
pub(super) fn place_for(
    archive: &mut Archive,
    session: &Session,
) -> (GameId, Option<FinishedGame>) {
    let spare = session.id.0 ^ moves_checksum(session);
    let dated = format!("{} {}", session.game.notation(), session.ended.unwrap_or(0));
    let spare_of_format_2 = session.id.0 ^ u64::from(checksum(&dated));
    let mut free = None;
    for id in [session.id.0, spare, spare_of_format_2].map(GameId) {
        match find(archive, id) {
            Some(ours) if ours.session.game == session.game => return (id, Some(ours)),
            Some(_) => {}
            None => free = free.or(Some(id)),
        }
    }
    // Only a file that was edited to that end can have taken all three.
    (free.unwrap_or(GameId(spare).successor()), None)
}

/// Does nothing if the game has been deleted meanwhile.
pub fn add_report(archive: &mut Archive, id: GameId, report: Report) {
    if let Some(entry) = find(archive, id) {
        archive.save(&name(id), &FinishedGame { report: Some(report), old_report: None, ..entry });
    }
}

/// Every finished game, oldest first.
pub fn history(archive: &mut Archive) -> Vec<FinishedGame> {
    let mut reader = HistoryReader::new(archive);
    loop {
        if let Some(entries) = reader.step(archive) {
            return entries;
        }
    }
}

/// Reads the history a slice at a time.
pub struct HistoryReader {
    names: Vec<String>,
    entries: Vec<FinishedGame>,
}

impl HistoryReader {
    const SLICE: usize = 400;

    pub fn new(archive: &Archive) -> Self {
        Self { names: archive.names(FINISHED), entries: Vec::new() }
    }

    /// Reads one slice, and after the last gives every finished game, oldest first.
    pub fn step(&mut self, archive: &mut Archive) -> Option<Vec<FinishedGame>> {
        let slice = self.names.split_off(self.names.len().saturating_sub(Self::SLICE));
        self.entries.extend(slice.iter().filter_map(|name| archive.load::<FinishedGame>(name)));
        self.names.is_empty().then(|| {
            oldest_first(&mut self.entries);
            std::mem::take(&mut self.entries)
        })
    }
}

pub(super) fn oldest_first(entries: &mut [FinishedGame]) {
    entries.sort_unstable_by_key(|entry| (entry.order, entry.session.id));
}
