//! How likely a game is to reach a position, which decides where the atlas goes deeper.

use std::cmp::Ordering;

use mancala::{
    engine::{data::atlas::AtlasEntry, levels::classic::classic_pits},
    rules::{BySide, Position, Side, Variant},
};

/// A person is half as likely to play a move for every this much margin that it gives away.
const HALVING_LOSS: f64 = 4.0;
/// The part of a person's moves that are made by Classic's rule of thumb.
const BY_RULE_OF_THUMB: f64 = 0.4;
/// The part of all players that are Classic itself, the page's first opponent.
const CLASSIC_PLAYERS: f64 = 0.25;

/// The chance that a player makes all of one side's moves so far.
#[derive(Clone, Copy)]
struct Chance {
    person: f64,
    classic: f64,
}

/// A way to reach a position. Lines are ordered by their likelihood.
#[derive(Clone, Copy)]
pub struct LikelyLine {
    pub position: Position,
    chances: BySide<Chance>,
}

impl From<Position> for LikelyLine {
    fn from(position: Position) -> Self {
        Self { position, chances: BySide::from_fn(|_| Chance { person: 1.0, classic: 1.0 }) }
    }
}

impl LikelyLine {
    /// The line after each legal move. `entry` is that of its position.
    pub fn continuations(self, entry: &AtlasEntry) -> Vec<Self> {
        let appeal = |margin: i32| (f64::from(margin) / HALVING_LOSS).exp2();
        let total_appeal: f64 = entry.moves().map(|(_, margin)| appeal(margin)).sum();
        let obvious = classic_pits(&self.position, Variant::Standard);
        let moves = self.position.moves_by(Variant::Standard).zip(entry.moves());
        moves
            .map(|(played, (pit, margin))| {
                let classic = f64::from(obvious.contains(&pit)) / obvious.len() as f64;
                let judged = appeal(margin) / total_appeal;
                let mut chances = self.chances;
                let mover = &mut chances[played.side];
                mover.classic *= classic;
                mover.person *= BY_RULE_OF_THUMB * classic + (1.0 - BY_RULE_OF_THUMB) * judged;
                Self { position: played.after, chances }
            })
            .collect()
    }

    fn likelihood(&self) -> f64 {
        let of_anyone =
            |it: Chance| CLASSIC_PLAYERS * it.classic + (1.0 - CLASSIC_PLAYERS) * it.person;
        Side::ALL.iter().map(|&side| of_anyone(self.chances[side])).product()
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
