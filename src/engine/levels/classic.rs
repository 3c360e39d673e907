//! Classic, which looks no further than one reply. It runs in the page, as do the levels below it.

use fastrand::Rng;

use crate::rules::{Move, Pit, Position, Variant};

/// The classic opponent: the store lead after the move, plus 2 for a free turn, or else minus
/// the most that one reply could store.
pub(crate) fn classic(position: &Position, variant: Variant, rng: &mut Rng) -> Option<Pit> {
    best_by(position, variant, rng, |played, _| classic_score(played, variant))
}

/// The pits that [`classic`] chooses among.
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

/// The most that the other side can store with one move.
pub(super) fn best_reply(played: &Move, variant: Variant) -> i32 {
    played.after.moves_by(variant).map(|reply| stored(&reply)).max().unwrap_or(0)
}

pub(super) fn stored(played: &Move) -> i32 {
    i32::from(played.after.store(played.side) - played.before.store(played.side))
}

/// The move with the highest score. Ties go by chance.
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
