//! The crowns that clean wins earn.

use serde::{Deserialize, Serialize};

use super::{
    finished::{FinishedGame, ResultId},
    tally::Tally,
};
use crate::{
    engine::{data::book, levels::Level},
    game::{house::House, outcome::Outcome, session::Session},
    rules::{Side, keywords},
};

keywords! {
    /// When the player moves.
    Seat, "the seat" {
        #[default]
        First = "first",
        Second = "second",
    }
}

impl Seat {
    pub(crate) fn of(session: &Session) -> Self {
        if session.game.rules().first == session.near_side() { Self::First } else { Self::Second }
    }

    /// Master cannot be beaten when it starts, so that crown does not exist.
    pub fn has_crown_at(self, level: Level) -> bool {
        (self, level) != (Self::Second, Level::Master)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crown {
    pub level: Level,
    pub seat: Seat,
    /// The game that earned it, and that game's place in the record.
    pub game: ResultId,
    #[serde(default)]
    order: u64,
}

impl Crown {
    /// For a win under the standard rules, without hint or undo.
    pub(super) fn earned_by(entry: &FinishedGame) -> Option<Self> {
        let session = &entry.session;
        let level = session.level()?;
        let seat = Seat::of(session);
        (entry.is_victory() && Shortfall::of(session).is_empty()).then(|| Self {
            level,
            seat,
            game: ResultId::of(session),
            order: entry.order,
        })
    }

    /// `crowns` are in the ladder's order, each with the first game that earned it.
    pub(super) fn add_to(self, crowns: &mut Vec<Self>) {
        if !self.seat.has_crown_at(self.level) {
            return;
        }
        match crowns.binary_search_by_key(&(self.level, self.seat), |it| (it.level, it.seat)) {
            Ok(index) if (self.order, self.game) < (crowns[index].order, crowns[index].game) => {
                crowns[index] = self;
            }
            Ok(_) => {}
            Err(index) => crowns.insert(index, self),
        }
    }
}

/// Why a win over the computer earned less than it might have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Practice,
    Challenge,
    HeadStart,
    HouseRules,
    Hint,
    Warning,
    Undo,
}

impl Shortfall {
    /// Every cause, because mending only one of them would not earn the crown.
    pub fn of(session: &Session) -> Vec<Self> {
        if session.level().is_none() || session.outcome() != Some(Outcome::Win) {
            return Vec::new();
        }
        if session.practice_from.is_some() {
            return vec![Self::Practice];
        }
        let house = House { head_start: None, ..House::of(&session.game, session.deal) };
        let has_head_start = session.head_start().is_some();
        let is_standard =
            if has_head_start { house == House::default() } else { session.is_standard() };
        let causes = [
            // Its moves can be copied from a game that won.
            (session.challenge.is_some(), Self::Challenge),
            (!is_standard, Self::HouseRules),
            (has_head_start, Self::HeadStart),
            (session.used_hint, Self::Hint),
            (session.used_warning, Self::Warning),
            (session.used_undo, Self::Undo),
        ];
        causes.into_iter().filter_map(|(applies, cause)| applies.then_some(cause)).collect()
    }

    /// Nobody needs telling about a crown that they already hold.
    pub fn worth_telling(session: &Session, tally: &Tally) -> Vec<Self> {
        let has_crown = session.level().is_some_and(|it| tally.has_crown(it, Seat::of(session)));
        let mut causes = Self::of(session);
        causes.retain(|&cause| cause == Self::Practice || !has_crown);
        causes
    }
}

/// Whether the proof that Master wins when it starts covers this game.
pub fn is_unbeatable(session: &Session) -> bool {
    session.level() == Some(Level::Master)
        && session.game.rules().first == Side::North
        // Moves that were given to Master may already have thrown its win away.
        && session.practice_from.unwrap_or(0) == 0
        && !session.game.is_set_up()
        && book::is_unbeatable_under(session.game.rules())
}
