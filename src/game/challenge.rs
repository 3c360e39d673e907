//! A finished game against the computer, whose score a friend is asked to beat. The friend gets the
//! same board and the same chance, and so the same replies to the same moves.

use std::cmp::Ordering;

use super::{
    house::House,
    identity::{GameId, Opponent},
    session::{Action, Deal, Session},
};
use crate::{
    engine::levels::{Level, replies::replies},
    rules::{Game, Side},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub game: Game,
    pub deal: Deal,
    pub level: Level,
    /// What seeded the computer's choices.
    pub chance: GameId,
    /// If the end was skipped: how many of the moves were really chosen.
    pub skipped_from: Option<usize>,
}

impl Challenge {
    /// `None` for a game that is unfinished, does not count, or changed its level on the way.
    pub fn from_result(session: &Session) -> Option<Self> {
        let level = session.level().filter(|_| session.counted_outcome().is_some())?;
        let Session { deal, skipped_from, .. } = *session;
        let game = session.game.clone();
        Some(Self { game, deal, level, chance: session.chance(), skipped_from })
            .filter(Self::is_plausible)
    }

    /// The challenger's game.
    pub fn as_played(&self) -> Session {
        Session {
            deal: self.deal,
            skipped_from: self.skipped_from,
            ..Session::new(self.chance, self.game.clone(), Opponent::Computer(self.level))
        }
    }

    /// A new game that tries to beat it.
    pub fn attempt(&self, id: GameId) -> Session {
        Session {
            deal: self.deal,
            challenge: Some(Box::new(self.clone())),
            ..Session::new(id, self.game.until(0), Opponent::Computer(self.level))
        }
    }

    /// How a finished attempt compares with the challenger's game.
    pub fn judge(&self, attempt: &Game) -> Ordering {
        attempt.position().store(Side::South).cmp(&self.game.position().store(Side::South))
    }

    /// Whether the game replays as the page would have played it. The replies of a level that
    /// searches are left for the worker to check.
    pub(crate) fn is_plausible(&self) -> bool {
        let chosen = self.as_played().chosen();
        let is_its_reply = |(before, pit): (Game, _)| {
            self.level.instant_move(&before, self.chance.0).is_none_or(|reply| reply == pit)
        };
        let after_skipping = || {
            let decided = Session { game: chosen.clone(), ..self.as_played() };
            decided.reduce(Action::SkipToTheEnd, 0).map(|it| it.game)
        };
        House::of(&self.game, self.deal).can_deal(&self.game)
            && replies(&chosen).into_iter().all(is_its_reply)
            && (self.skipped_from.is_none() || after_skipping().is_ok_and(|it| it == self.game))
    }
}
