//! The pictures that stand for the players.

use super::{kind::Kind, session::Session};
use crate::{
    engine::levels::Level,
    rules::{BySide, Side, keywords},
};

keywords! {
    /// A face that a person can choose.
    Face, "the face" {
        #[default]
        Seed = "seed",
        Cat = "cat",
        Frog = "frog",
        Bear = "bear",
        Panda = "panda",
        Penguin = "penguin",
        Lion = "lion",
        Robot = "robot",
    }
}

/// The picture of whoever plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portrait {
    Computer(Level),
    Person(Face),
}

impl Portrait {
    /// The name of the picture's file in `style/portraits`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Computer(level) => level.word(),
            Self::Person(face) => face.word(),
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Person(_) => None,
        }
    }

    /// The portraits in a game. `own` is the face that was chosen in this browser.
    pub fn both_in(session: &Session, own: Face) -> BySide<Self> {
        match session.kind() {
            Kind::Computer { level, .. } => Self::both_here(own, Some(*level)),
            Kind::SameDevice { .. } => Self::both_here(own, None),
            Kind::Remote(remote) => BySide::from_fn(|side| Self::Person(remote.names.face(side))),
        }
    }

    /// The player as South. North is the computer, or else someone with a different face.
    pub fn both_here(own: Face, computer: Option<Level>) -> BySide<Self> {
        let other = if own == Face::Cat { Face::Frog } else { Face::Cat };
        BySide::from_fn(|side| match side {
            Side::South => Self::Person(own),
            Side::North => computer.map_or(Self::Person(other), Self::Computer),
        })
    }
}
