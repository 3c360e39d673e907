//! Estimates how likely a game is to reach a position, which decides where the atlas goes deeper.

use std::cmp::Ordering;

use mancala::{
    engine::{data::atlas::AtlasEntry, levels::classic::classic_pits},
    rules::{BySide, Position, Side, Variant},
};

/// A person is assumed half as likely to play a move for each this many seeds of margin it loses.
const HALVING_LOSS: f64 = 4.0;
/// The fraction of a person's moves that are assumed to be Classic's.
const CLASSIC_MOVES: f64 = 0.4;
/// The fraction of players that are the Classic level itself, the page's default opponent.
const CLASSIC_PLAYERS: f64 = 0.25;

/// The probability that each kind of player makes all of one side's moves so far.
#[derive(Clone, Copy)]
struct Probabilities {
    person: f64,
    classic: f64,
}

/// A position, and the probability of one line of play that reaches it. Ordered by that
/// probability.
#[derive(Clone, Copy)]
pub struct LikelyLine {
    pub position: Position,
    probabilities: BySide<Probabilities>,
}

impl From<Position> for LikelyLine {
    fn from(position: Position) -> Self {
        Self {
            position,
            probabilities: BySide::from_fn(|_| Probabilities { person: 1.0, classic: 1.0 }),
        }
    }
}

impl LikelyLine {
    /// Extends the line by each legal move. `entry` must be the entry for the line's position.
    pub fn continuations(self, entry: &AtlasEntry) -> Vec<Self> {
        let appeal = |margin: i32| (f64::from(margin) / HALVING_LOSS).exp2();
        let total_appeal: f64 = entry.moves().map(|(_, margin)| appeal(margin)).sum();
        let obvious = classic_pits(&self.position, Variant::Standard);
        let moves = self.position.moves_by(Variant::Standard).zip(entry.moves());
        moves
            .map(|(played, (pit, margin))| {
                let classic = f64::from(obvious.contains(&pit)) / obvious.len() as f64;
                let judged = appeal(margin) / total_appeal;
                let mut probabilities = self.probabilities;
                let mover = &mut probabilities[played.side];
                mover.classic *= classic;
                mover.person *= CLASSIC_MOVES * classic + (1.0 - CLASSIC_MOVES) * judged;
                Self { position: played.after, probabilities }
            })
            .collect()
    }

    fn likelihood(&self) -> f64 {
        let of_anyone =
            |it: Probabilities| CLASSIC_PLAYERS * it.classic + (1.0 - CLASSIC_PLAYERS) * it.person;
        Side::ALL.iter().map(|&side| of_anyone(self.probabilities[side])).product()
    }
}

impl Ord for LikelyLine {
    fn cmp(&self, other: &Self) -> Ordering {
        self.likelihood().total_cmp(&other.likelihood())
    }
}

impl PartialOrd for LikelyLine {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for LikelyLine {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for LikelyLine {}
