//! The fixed reactions that the players of a live game can send each other, and their limits.
//!
//! A reaction is not part of the game. It is posted once, the relay does not keep it, and nothing
//! stores it.

use crate::{
    game::{id::GameId, time::Time},
    rules::{Side, keywords},
};

/// The least time between two of a player's reactions, in milliseconds.
pub const INTERVAL: Time = 5_000;
/// Reactions count towards the relay's daily allowance, most of which the moves need.
pub const MOST_PER_GAME: usize = 10;

keywords! {
    /// Something that a player can say.
    Reaction, "the reaction" {
        #[default]
        Hello = "hello",
        GoodLuck = "good-luck",
        NiceMove = "nice-move",
        Oops = "oops",
        Thanks = "thanks",
        GoodGame = "good-game",
    }
}

/// A reaction, and the side that sent it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Said {
    pub side: Side,
    pub reaction: Reaction,
}

impl Said {
    /// The text of the message, such as `react south good-game`.
    pub fn write(self) -> String {
        format!("react {} {}", self.side, self.reaction)
    }

    /// Returns `None` for any other kind of message.
    pub fn read(text: &str) -> Option<Self> {
        let (side, reaction) = text.strip_prefix("react ")?.split_once(' ')?;
        Some(Self { side: side.parse().ok()?, reaction: reaction.parse().ok()? })
    }
}

/// Why a reaction is not sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooSoon,
    UsedUp,
}

/// One player's reactions in the current game, for limiting their rate.
#[derive(Clone, Debug, Default)]
pub struct Allowance {
    game: Option<GameId>,
    used: usize,
    latest: Option<Time>,
}

impl Allowance {
    /// Counts a reaction that is about to be sent, unless it is over a limit.
    pub fn spend(&mut self, game: GameId, now: Time) -> Result<(), Refusal> {
        self.count(game, now, INTERVAL)
    }

    /// Counts a reaction that has arrived, and returns whether to show it. The network may bring
    /// two closer together than they were sent.
    pub fn admit(&mut self, game: GameId, now: Time) -> bool {
        self.count(game, now, INTERVAL / 2).is_ok()
    }

    fn count(&mut self, game: GameId, now: Time, interval: Time) -> Result<(), Refusal> {
        if self.game != Some(game) {
            *self = Self { game: Some(game), ..Self::default() };
        }
        if self.used == MOST_PER_GAME {
            return Err(Refusal::UsedUp);
        }
        // `abs_diff` also covers a clock that has been set back.
        if self.latest.is_some_and(|latest| now.abs_diff(latest) < interval) {
            return Err(Refusal::TooSoon);
        }
        self.used += 1;
        self.latest = Some(now);
        Ok(())
    }
}
