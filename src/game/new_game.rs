//! Starting a game from a position, from a challenge, or from the game before it.

use super::{
    challenge::Challenge,
    house_rules::Deal,
    id::GameId,
    kind::{Kind, Origin, Remote, Transport},
    session::{EndReason, Help, Session},
    setup::Setup,
};
use crate::{
    engine::levels::Level,
    rules::{Game, Side},
};

impl Session {
    /// A new game on the board that `setup` deals.
    pub fn start(id: GameId, setup: Setup, kind: Kind) -> Self {
        Self::new(id, setup, setup.deal(id), kind)
    }

    /// Continues `game` against the computer, with the player on `side`. `None` if it is over.
    pub fn practice(id: GameId, game: &Game, side: Side, level: Level) -> Option<Self> {
        if game.position().is_over() {
            return None;
        }
        let game = if side == Side::South { game.clone() } else { game.mirrored() };
        let origin = Origin::Practice { given_moves: game.pits().len() };
        Some(Self::new(id, Setup::for_practice(&game), game, Kind::Computer { level, origin }))
    }

    /// A new game that tries to beat `challenge`.
    pub fn attempt(id: GameId, challenge: &Challenge) -> Self {
        let origin = Origin::Challenge(Box::new(challenge.clone()));
        let kind = Kind::Computer { level: challenge.level, origin };
        Self::new(id, challenge.setup, challenge.game.until(0), kind)
    }

    /// The game of whoever sent `challenge`.
    pub fn of_challenger(challenge: &Challenge) -> Self {
        let Challenge { id, setup, level, skipped_from, .. } = *challenge;
        let session = Self::new(id, setup, challenge.game.clone(), Kind::computer(level));
        let skipped = skipped_from.map(|from| EndReason::Skipped { from });
        skipped.and_then(|reason| session.clone().ended_by(reason)).unwrap_or(session)
    }

    /// This game as a challenge to send. `None` unless it is finished and counts in the record.
    pub fn as_challenge(&self) -> Option<Challenge> {
        self.counted_outcome()?;
        let challenge = Challenge {
            id: self.challenge().map_or(self.id, |taken| taken.id),
            setup: self.setup,
            game: self.game.clone(),
            level: self.level()?,
            skipped_from: self.skipped_from(),
        };
        Some(challenge).filter(Challenge::follows_the_rules)
    }

    /// Whether a new game from the same choices would be no different from this one.
    pub fn is_untouched(&self) -> bool {
        self.game.pits().is_empty() && !self.is_practice() && self.help == Help::default()
    }

    /// Who starts the next game if the players take turns. An unplayed game does not use up a turn.
    pub fn next_starter(&self) -> Side {
        if self.is_over() || self.is_under_way() { !self.setup.first } else { self.setup.first }
    }

    /// Another game from where this one began. `None` if an ordinary new game would be the same.
    pub fn on_same_board(&self, id: GameId) -> Option<Self> {
        let has_own_start = match self.given_moves() {
            Some(moves) => moves > 0 || self.game.is_set_up(),
            None => self.setup.house.deal != Deal::Even || self.challenge().is_some(),
        };
        let start = self.game.until(self.given_moves().unwrap_or(0));
        has_own_start.then(|| Self::new(id, self.setup, start, self.kind.clone()))
    }

    /// The next game between the same two friends, started by the one who did not start this one.
    /// It is played by link. A live series adds its own transport, in `live/rematch.rs`.
    pub fn rematch(&self) -> Self {
        let setup = Setup { house: self.setup.house.normalised(), first: !self.setup.first };
        let kind = match &self.kind {
            Kind::Remote(remote) => Kind::Remote(Remote {
                transport: Transport::Links,
                updated: None,
                ..remote.clone()
            }),
            other => other.clone(),
        };
        Self::start(self.id.successor(), setup, kind)
    }
}
