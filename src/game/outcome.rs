//! How a game ends for one side.

use std::ops::{Index, IndexMut};

use crate::rules::{Position, Side, keywords};

keywords! {
    /// The result of a game for one side.
    Outcome, "the result" {
        #[default]
        Win = "win",
        Draw = "draw",
        Loss = "loss",
    }
}

impl Outcome {
    /// `None` until the game is over.
    pub fn of(position: &Position, side: Side) -> Option<Self> {
        position.is_over().then(|| match position.lead(side) {
            1.. => Self::Win,
            0 => Self::Draw,
            _ => Self::Loss,
        })
    }
}

/// The side whose store holds more than half of all the seeds.
pub fn decided_for(position: &Position) -> Option<Side> {
    Side::ALL.iter().copied().find(|&side| position.has_won(side))
}

/// One value for each outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByOutcome<T> {
    pub win: T,
    pub draw: T,
    pub loss: T,
}

impl<T> Index<Outcome> for ByOutcome<T> {
    type Output = T;

    fn index(&self, outcome: Outcome) -> &T {
        match outcome {
            Outcome::Win => &self.win,
            Outcome::Draw => &self.draw,
            Outcome::Loss => &self.loss,
        }
    }
}

impl<T> IndexMut<Outcome> for ByOutcome<T> {
    fn index_mut(&mut self, outcome: Outcome) -> &mut T {
        match outcome {
            Outcome::Win => &mut self.win,
            Outcome::Draw => &mut self.draw,
            Outcome::Loss => &mut self.loss,
        }
    }
}
