//! Crowns, which the player earns by beating a level without help under the standard rules.

use serde::{Deserialize, Serialize};

use super::{
    finished::{FinishedGame, ResultId},
    format::is_default,
};
use crate::{
    engine::{data::book, levels::Level},
    game::{house_rules::HouseRules, outcome::Outcome, session::Session},
    rules::{GameType, Rules, Side, keywords},
};

keywords! {
    /// Whether the player moves first or second. Each level has a crown for each.
    Seat, "the seat" {
        #[default]
        First = "first",
        Second = "second",
    }
}

impl Seat {
    pub(crate) fn of(session: &Session) -> Self {
        if session.game().rules().first == session.near_side() { Self::First } else { Self::Second }
    }

    /// Where Master cannot be beaten when it starts, that crown does not exist.
    pub fn has_crown_at(self, level: Level, game: GameType) -> bool {
        (self, level) != (Self::Second, Level::Master)
            || !HouseRules::from(Rules::usual(game)).has_unbeatable_start()
    }
}

/// A crown that the player has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crown {
    #[serde(default, skip_serializing_if = "is_default")]
    pub game_type: GameType,
    pub level: Level,
    pub seat: Seat,
    /// The first game that earned it.
    pub game: ResultId,
    /// That game's [`FinishedGame::order`].
    #[serde(default)]
    order: u64,
}

impl Crown {
    /// The crown for this game, if it is a win with no [`Shortfall`].
    pub(super) fn earned_by(entry: &FinishedGame) -> Option<Self> {
        let session = &entry.session;
        let level = session.level()?;
        let seat = Seat::of(session);
        (entry.is_victory() && Shortfall::of(session).is_empty()).then(|| Self {
            game_type: session.game().game_type(),
            level,
            seat,
            game: ResultId::of(session),
            order: entry.order,
        })
    }

    /// What the crown is for. A player holds at most one crown of each title.
    pub(super) fn title(&self) -> (GameType, Level, Seat) {
        (self.game_type, self.level, self.seat)
    }

    /// Adds the crown to a sorted list. If the list has it already, the earlier game is kept.
    pub(super) fn add_to(self, crowns: &mut Vec<Self>) {
        if !self.seat.has_crown_at(self.level, self.game_type) {
            return;
        }
        match crowns.binary_search_by_key(&self.title(), Self::title) {
            Ok(index) if (self.order, self.game) < (crowns[index].order, crowns[index].game) => {
                crowns[index] = self;
            }
            Ok(_) => {}
            Err(index) => crowns.insert(index, self),
        }
    }
}

/// A reason why a win over the computer did not earn a crown.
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
    /// Every reason that applies, because the player would have to fix all of them.
    pub fn of(session: &Session) -> Vec<Self> {
        if session.level().is_none() || session.outcome() != Some(Outcome::Win) {
            return Vec::new();
        }
        if session.is_practice() {
            return vec![Self::Practice];
        }
        let house = HouseRules { head_start: None, ..session.setup().house };
        let has_head_start = session.head_start().is_some();
        let is_standard = if has_head_start { house.are_usual() } else { session.is_standard() };
        let causes = [
            // In a challenge, the player can copy the moves of the sender's win.
            (session.challenge().is_some(), Self::Challenge),
            (!is_standard, Self::HouseRules),
            (has_head_start, Self::HeadStart),
            (session.help().hint, Self::Hint),
            (session.help().warning, Self::Warning),
            (session.help().undo, Self::Undo),
        ];
        causes.into_iter().filter_map(|(applies, cause)| applies.then_some(cause)).collect()
    }
}

/// Whether the proof that Master wins when it starts covers this game.
pub fn is_unbeatable(session: &Session) -> bool {
    session.level() == Some(Level::Master)
        && session.game().rules().first == Side::North
        // Moves that Master did not choose itself may already have thrown its win away.
        && session.given_moves().unwrap_or(0) == 0
        && session.challenge().is_none()
        && !session.game().is_set_up()
        && book::is_unbeatable_under(session.game().rules())
}
