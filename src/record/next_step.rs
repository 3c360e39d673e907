//! The game to offer after a result, from how the player's recent games went.

use super::finished::FinishedGame;
use crate::game::{outcome::Outcome, rung::Rung, session::Session};

/// How many of the latest games at a rung are looked at.
const GAMES_CONSIDERED: usize = 3;

/// The game that the result screen suggests next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    /// The same opponent again.
    Again,
    /// The same opponent again, with a harder one as a second choice.
    AgainOrUp(Rung),
    Up(Rung),
    Down(Rung),
    /// Another attempt at a challenge that the player has not beaten.
    SameChallenge,
}

impl NextStep {
    /// `recent` are the latest games that count, oldest first. A game that is not among them,
    /// such as practice, never leads up or down.
    pub fn after(session: &Session, recent: &[FinishedGame]) -> Self {
        if session.challenge().is_some_and(|it| it.compare(session.game()).is_le()) {
            return Self::SameChallenge;
        }
        let Some(place) = recent.iter().position(|it| it.session.id() == session.id()) else {
            return Self::Again;
        };
        Self::after_last_of(&Vec::from_iter(recent[..=place].iter().map(|it| it.session.clone())))
    }

    pub fn after_last_of(recent: &[Session]) -> Self {
        let Some(rung) = recent.last().and_then(Rung::of) else { return Self::Again };
        let stay = recent.iter().rev().take_while(|it| Rung::of(it) == Some(rung));
        let lately: Vec<Outcome> =
            stay.take(GAMES_CONSIDERED).filter_map(Session::outcome).collect();
        let count = |outcome| lately.iter().filter(|&&it| it == outcome).count();
        if count(Outcome::Loss) == GAMES_CONSIDERED {
            return rung.below().map_or(Self::Again, Self::Down);
        }
        let wins = count(Outcome::Win);
        let Some(above) = rung.above().filter(|_| wins >= 2) else { return Self::Again };
        // Without this, a player between two rungs would lose half of their games on the upper one.
        let is_ready = wins == GAMES_CONSIDERED || !has_been_too_hard(above, recent);
        if is_ready && lately[0] == Outcome::Win { Self::Up(above) } else { Self::AgainOrUp(above) }
    }

    /// The rung that the main button leads to, if it is a different one.
    pub fn leading(self) -> Option<Rung> {
        match self {
            Self::Up(rung) | Self::Down(rung) => Some(rung),
            Self::Again | Self::AgainOrUp(_) | Self::SameChallenge => None,
        }
    }
}

fn has_been_too_hard(rung: Rung, recent: &[Session]) -> bool {
    let there = recent.iter().rev().filter(|it| Rung::of(it) == Some(rung));
    there.take_while(|it| it.outcome() == Some(Outcome::Loss)).count() >= GAMES_CONSIDERED
}
