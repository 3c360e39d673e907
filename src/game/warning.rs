//! The warning that a child can be given: which of their piles can be captured next turn.

use super::{session::Session, settings::Preferences};
use crate::{
    engine::levels::Level,
    rules::{Capture, Hole, Pit, Position, Variant},
};

/// A warning that the opponent could capture some of the player's pits on their next turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The player's pits that are at risk, in order. There is at least one.
    pub piles: Vec<Pit>,
    pub counts_as_hint: bool,
}

impl Warning {
    /// The warning for the player to move, if warnings are on and one of their pits is at risk.
    pub fn due(session: &Session, preferences: Preferences) -> Option<Self> {
        let is_free = session.level() == Some(Level::Gentle);
        let is_wanted = is_free || preferences.warnings && session.allows_hints();
        if !is_wanted || !session.awaits_player() {
            return None;
        }
        let position = session.game.position();
        let mover = position.mover();
        let opponent_to_move = position.with_mover(!mover);
        let is_at_risk = |&pit: &Pit| {
            position.seeds(Hole::Pit(mover, pit)) > 0
                && can_capture(&opponent_to_move, Hole::Pit(mover, pit), session.game.variant())
        };
        let piles: Vec<Pit> = Pit::ALL.into_iter().filter(is_at_risk).collect();
        (!piles.is_empty()).then_some(Self { piles, counts_as_hint: !is_free })
    }
}

/// Whether the mover can capture the opponent's `pile` in this turn, free turns included.
fn can_capture(position: &Position, pile: Hole, variant: Variant) -> bool {
    variant.capture() != Capture::None
        && position.moves_by(variant).any(|played| match played.capture() {
            Some(capture) => capture.pits.contains(&pile),
            None => played.goes_again() && can_capture(&played.after, pile, variant),
        })
}
