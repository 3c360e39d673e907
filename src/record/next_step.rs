//! The game to offer after a result, from how the player's recent games went.

use super::finished::FinishedGame;
use crate::game::{outcome::Outcome, rung::Rung, session::Session};

/// How many of the latest games at a rung are looked at.
const LATELY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Again,
    /// The same again comes first, but the player has earned a harder game if they want it.
    AgainOrUp(Rung),
    Up(Rung),
    Down(Rung),
    /// Another try at a score that is still to beat.
    SameChallenge,
}

impl NextStep {
    /// `recent` are the latest games that count, oldest first. A game that is not among them,
    /// such as practice, moves nobody up or down.
    pub fn after(session: &Session, recent: &[FinishedGame]) -> Self {
        if session.challenge.as_ref().is_some_and(|it| it.judge(&session.game).is_le()) {
            return Self::SameChallenge;
        }
        let Some(place) = recent.iter().position(|it| it.session.id == session.id) else {
            return Self::Again;
        };
        Self::after_last_of(&Vec::from_iter(recent[..=place].iter().map(|it| it.session.clone())))
    }

    pub fn after_last_of(recent: &[Session]) -> Self {
        let Some(rung) = recent.last().and_then(Rung::of) else { return Self::Again };
        let stay = recent.iter().rev().take_while(|it| Rung::of(it) == Some(rung));
        let lately: Vec<Outcome> = stay.take(LATELY).filter_map(Session::outcome).collect();
        let count = |outcome| lately.iter().filter(|&&it| it == outcome).count();
        if count(Outcome::Loss) == LATELY {
            return rung.below().map_or(Self::Again, Self::Down);
        }
        let wins = count(Outcome::Win);
        let Some(above) = rung.above().filter(|_| wins >= 2) else { return Self::Again };
        // Else a player between two rungs would spend half of their games losing on the upper one.
        let is_ready = wins == LATELY || !has_been_too_hard(above, recent);
        if is_ready && lately[0] == Outcome::Win { Self::Up(above) } else { Self::AgainOrUp(above) }
    }

    /// Where the main button leads, unless that is to the same again.
    pub fn leading(self) -> Option<Rung> {
        match self {
            Self::Up(rung) | Self::Down(rung) => Some(rung),
            Self::Again | Self::AgainOrUp(_) | Self::SameChallenge => None,
        }
    }
}

fn has_been_too_hard(rung: Rung, recent: &[Session]) -> bool {
    let there = recent.iter().rev().filter(|it| Rung::of(it) == Some(rung));
    there.take_while(|it| it.outcome() == Some(Outcome::Loss)).count() >= LATELY
}
