//! The three levels below Classic. Each plays the best move that it notices, and they differ in
//! what they overlook.

use fastrand::Rng;

use super::classic::{best_by, best_reply, stored};
use crate::rules::{GameType, Hole, Landing, Move, Pit, Position, Variant};

/// Plays like a small child who does not count seeds. It notices a free turn or a large capture
/// only when the move sows a single seed. Otherwise it prefers its first pits, and keeps its seeds
/// in its own row until a pile has grown large.
pub(crate) fn gentle(position: &Position, variant: Variant, rng: &mut Rng) -> Option<Pit> {
    best_by(position, variant, rng, |played, rng| {
        let sows_one_seed = played.path().count() == 1;
        let place = i32::from(played.pit.number());
        let seeds_past_the_store = seeds_sown(played) - (7 - place);
        let preference = match played.landing {
            Landing::Capture { seeds, .. } if sows_one_seed && seeds >= 4 => 200,
            Landing::FreeTurn | Landing::Take { .. } if sows_one_seed => 100,
            _ if seeds_past_the_store < 0 => 20,
            _ => 4 * seeds_past_the_store.min(6),
        };
        preference - 3 * place + rng.i32(0..12)
    })
}

/// Plays like a child who has just learnt the game. It prefers pits with many seeds, notices about
/// half of its free turns and fewer of its captures, and never considers the reply.
pub(crate) fn beginner(position: &Position, variant: Variant, rng: &mut Rng) -> Option<Pit> {
    best_by(position, variant, rng, |played, rng| match played.landing {
        Landing::FreeTurn if rng.u8(..100) < 45 => 30,
        Landing::Capture { .. } | Landing::Take { .. } if rng.u8(..100) < 30 => 40,
        _ => played.path().count().min(8) as i32 + rng.i32(0..12),
    })
}

/// Scores moves as Classic does, but considers the reply at most half the time, and often fails to
/// count where the last seed will land.
pub(crate) fn apprentice(position: &Position, variant: Variant, rng: &mut Rng) -> Option<Pit> {
    let (looks_at_the_reply, uncounted_percent) = match variant.game_type() {
        GameType::Kalah => (rng.bool(), 40),
        // Seeing the reply is most of Oware, and would take this level far above a casual player.
        GameType::Oware => (false, 63),
    };
    best_by(position, variant, rng, |played, rng| {
        let is_uncounted = played.path().count() > 1 && rng.u8(..100) < uncounted_percent;
        match (is_uncounted, played.goes_again(), looks_at_the_reply) {
            // An uncounted move is assumed to store nothing and to allow a small reply.
            (true, _, true) => -2,
            (true, _, false) => 0,
            (false, true, _) => stored(played) + 2,
            (false, false, true) => stored(played) - best_reply(played, variant),
            (false, false, false) => stored(played),
        }
    })
}

fn seeds_sown(played: &Move) -> i32 {
    played.before.seeds(Hole::Pit(played.side, played.pit)).into()
}
