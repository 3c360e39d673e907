//! The game to offer after a result, from how the player's recent games went.

use super::{finished::ResultId, tally::Tally};
use crate::{
    engine::levels::Level,
    game::{outcome::Outcome, rung::Rung, session::Session},
};

/// How many of the latest games at a rung are looked at.
const GAMES_CONSIDERED: usize = 3;
/// A loss by this many seeds or fewer is a near miss.
const NEAR_MISS: i32 = 4;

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
    /// A game that is not among the tally's latest, such as practice, never leads up or down.
    pub fn after(session: &Session, tally: &Tally) -> Self {
        if session.challenge().is_some_and(|it| it.compare(session.game()).is_le()) {
            return Self::SameChallenge;
        }
        let recent = &tally.recent;
        let Some(place) = recent.iter().position(|it| it.session.id() == session.id()) else {
            return Self::Again;
        };
        let mut games = Vec::from_iter(recent[..=place].iter().map(|it| it.session.clone()));
        games.retain(|it| it.game().game_type() == session.game().game_type());
        Self::after_last_of(&games, tally.crown_of(ResultId::of(session)).is_some())
    }

    /// `recent` are the latest games that count, oldest first.
    pub fn after_last_of(recent: &[Session], has_won_crown: bool) -> Self {
        let Some(rung) = recent.last().and_then(Rung::of) else { return Self::Again };
        let stay = recent.iter().rev().take_while(|it| Rung::of(it) == Some(rung));
        let lately: Vec<Outcome> =
            stay.take(GAMES_CONSIDERED).filter_map(Session::outcome).collect();
        let count = |outcome| lately.iter().filter(|&&it| it == outcome).count();
        // Nobody is easier than Gentle, so a player who loses there gets help at once.
        let lost_to_gentle = rung.level == Level::Gentle && lately.first() == Some(&Outcome::Loss);
        if lost_to_gentle || count(Outcome::Loss) == GAMES_CONSIDERED {
            return rung.below().map_or(Self::Again, Self::Down);
        }
        let wins = count(Outcome::Win);
        let Some(above) = rung.above().filter(|_| wins >= 2 || has_won_crown) else {
            return Self::Again;
        };
        // Without this, a player between two rungs would lose half of their games on the upper one.
        let is_ready = wins == GAMES_CONSIDERED || !has_been_too_hard(above, recent);
        if is_ready && lately[0] == Outcome::Win { Self::Up(above) } else { Self::AgainOrUp(above) }
    }

    /// Whether the move that would have changed the result comes before this step. It does after a
    /// near miss, unless there is a challenge to try again or a head start against Gentle to offer.
    pub fn yields_to_review(self, session: &Session) -> bool {
        let is_urgent = match self {
            Self::SameChallenge => true,
            Self::Down(_) => session.level() == Some(Level::Gentle),
            Self::Again | Self::AgainOrUp(_) | Self::Up(_) => false,
        };
        is_near_miss(session) && !is_urgent
    }

    /// The rung that the main button leads to, if it is a different one.
    pub fn leading(self) -> Option<Rung> {
        match self {
            Self::Up(rung) | Self::Down(rung) => Some(rung),
            Self::Again | Self::AgainOrUp(_) | Self::SameChallenge => None,
        }
    }
}

/// Whether the player drew with the computer or only just lost, so that one move may have done it.
pub fn is_near_miss(session: &Session) -> bool {
    let lead = session.game().position().lead(session.near_side());
    session.level().is_some() && session.is_over() && (-NEAR_MISS..=0).contains(&lead)
}

/// Whether the result shows the player's accuracy. Against the first levels, a win is enough.
pub fn shows_accuracy(session: &Session) -> bool {
    session.level() > Some(Level::Beginner)
}

fn has_been_too_hard(rung: Rung, recent: &[Session]) -> bool {
    let there = recent.iter().rev().filter(|it| Rung::of(it) == Some(rung));
    there.take_while(|it| it.outcome() == Some(Outcome::Loss)).count() >= GAMES_CONSIDERED
}
