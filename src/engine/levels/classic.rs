//! The Classic level, which looks one reply ahead. Like the levels below it, Classic runs in the
//! page and needs no worker.

use fastrand::Rng;

use crate::rules::{Move, Pit, Position, Variant};

/// Chooses Classic's move. A move scores the store lead after it, plus 2 for a free turn, or
/// otherwise minus the most that one reply could store.
pub(crate) fn classic(position: &Position, variant: Variant, rng: &mut Rng) -> Option<Pit> {
    best_by(position, variant, rng, |played, _| classic_score(played, variant))
}

/// Returns the pits that tie for Classic's best score.
pub fn classic_pits(position: &Position, variant: Variant) -> Vec<Pit> {
    let scored = || position.moves_by(variant).map(|it| (classic_score(&it, variant), it.pit));
    let best = scored().map(|(score, _)| score).max();
    scored().filter(|&(score, _)| Some(score) == best).map(|(_, pit)| pit).collect()
}

fn classic_score(played: &Move, variant: Variant) -> i32 {
    let lead = played.after.lead(played.side);
    if played.goes_again() {
        return lead + 2;
    }
    lead - best_reply(played, variant)
}

/// Returns the most seeds that the opponent can store with one move.
pub(super) fn best_reply(played: &Move, variant: Variant) -> i32 {
    played.after.moves_by(variant).map(|reply| stored(&reply)).max().unwrap_or(0)
}

pub(super) fn stored(played: &Move) -> i32 {
    i32::from(played.after.store(played.side) - played.before.store(played.side))
}

/// Returns the move with the highest score, breaking ties at random.
pub(super) fn best_by(
    position: &Position,
    variant: Variant,
    rng: &mut Rng,
    score: impl Fn(&Move, &mut Rng) -> i32,
) -> Option<Pit> {
    let scored =
        position.moves_by(variant).map(|played| (score(&played, rng), rng.u32(..), played.pit));
    scored.max().map(|(.., pit)| pit)
}
