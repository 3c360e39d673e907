//! The final state of a live game, as its rematch carries it.

use serde::{Deserialize, Serialize};

use crate::{
    game::{
        id::GameId,
        session::{EndReason, Session},
    },
    rules::{Game, Position},
};

/// A finished game's id, starting position, moves and resignation, as text with `_` between them.
///
/// Once a rematch has started, this is the result that both histories must have. It comes from a
/// link, so it is checked when it is applied.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ending(pub String);

impl Ending {
    pub(super) fn of(session: &Session) -> Self {
        let start = session.game.start().to_string().replace(['<', '>'], "");
        let resigned = session.resigned().map_or("none", |it| it.word());
        Self(format!("{}_{start}_{}_{resigned}", session.id, session.game.notation()))
    }

    pub fn id(&self) -> Option<GameId> {
        self.0.split_once('_')?.0.parse().ok()
    }

    /// Our copy of that game, with this ending in place of its own moves and result.
    pub fn applied_to(&self, ours: &Session) -> Option<Session> {
        let mut parts = self.0.split('_').skip(1);
        let variant = ours.game.variant();
        let start = Game::set_up(Position::parse_literal(parts.next()?, variant).ok()?, variant);
        let mut ended = ours.clone();
        ended.set_game(start.with_digits(parts.next()?).ok()?);
        if let Ok(resigned) = parts.next()?.parse() {
            ended = ended.ended_by(EndReason::Resigned(resigned))?;
        }
        ended.is_over().then_some(ended)
    }
}
