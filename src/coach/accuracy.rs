//! Scores a player's moves by comparing their cost with the cost of random moves.

use super::reviewed_move::ReviewedMove;
use crate::{
    engine::levels::Level,
    rules::{GameType, Side},
};

/// The accuracy of random play. Zero would be discouraging, and would leave no room for play that
/// is worse than random.
const RANDOM_PLAY_ACCURACY: i32 = 10;
/// A player needs this many unforced moves for an accuracy to mean anything.
const MIN_CHOICES: usize = 3;

/// Each level's mean accuracy against Classic in Kalah, measured by `kalah coach accuracy`. Master's
/// is 100.
pub const TYPICAL_ACCURACY: [(Level, u8); 6] = [
    (Level::Gentle, 10),
    (Level::Beginner, 33),
    (Level::Apprentice, 52),
    (Level::Classic, 66),
    (Level::Strong, 88),
    (Level::Expert, 95),
];

/// The same for Oware. Its three lowest levels score alike, so Beginner stands for all of them.
const TYPICAL_IN_OWARE: [(Level, u8); 5] = [
    (Level::Beginner, 18),
    (Level::Classic, 52),
    (Level::Strong, 84),
    (Level::Expert, 91),
    (Level::Master, 96),
];

/// Returns the accuracy of `side`, from 1 to 100. Returns `None` if the side had too few unforced
/// moves, or made them all after the game was decided.
pub(super) fn of(moves: &[ReviewedMove], side: Side) -> Option<u8> {
    let choices = || moves.iter().filter(|it| it.verdict.side == side && !it.verdict.is_forced);
    if choices().count() < MIN_CHOICES || choices().all(|it| it.verdict.was_decided) {
        return None;
    }
    if choices().all(|it| it.verdict.is_proven_best()) {
        return Some(100);
    }
    let lost: i32 = choices().map(|it| 100 * it.verdict.loss()).sum();
    let lost_at_random: i32 = choices().map(|it| it.random_move_cost).sum();
    let accuracy = match lost <= lost_at_random {
        true => 100 - (100 - RANDOM_PLAY_ACCURACY) * lost / lost_at_random.max(1),
        false => RANDOM_PLAY_ACCURACY * lost_at_random / lost,
    };
    Some(accuracy.clamp(1, 99) as u8)
}

/// Returns the level whose typical accuracy is nearest. In Kalah only 100 gives Master.
pub fn nearest_level(accuracy: u8, game: GameType) -> Level {
    let levels = match game {
        GameType::Kalah => &TYPICAL_ACCURACY[..],
        GameType::Oware => &TYPICAL_IN_OWARE,
    };
    let nearest = levels.iter().min_by_key(|(_, typical)| typical.abs_diff(accuracy));
    nearest.filter(|_| accuracy < 100).map_or(Level::Master, |&(level, _)| level)
}
