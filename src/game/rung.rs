//! How hard a game against the computer is, and the next easier and harder one.

use super::{head_start::HeadStart, session::Session};
use crate::{engine::levels::Level, rules::Side};

/// One step on the ladder of difficulty: a level, and any head start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub level: Level,
    pub head_start: Option<HeadStart>,
}

impl Rung {
    pub fn of(session: &Session) -> Option<Self> {
        Some(Self { level: session.level()?, head_start: session.head_start() })
    }

    /// The next harder rung. The player's head start shrinks to nothing before the level goes up.
    pub fn above(self) -> Option<Self> {
        match self.head_start.filter(|it| it.side == Side::South) {
            Some(own) => Some(Self { head_start: own.smaller(), ..self }),
            None => {
                let level = Level::ALL.iter().copied().find(|&level| level > self.level)?;
                Some(Self { level, ..self })
            }
        }
    }

    /// The next easier rung. An existing head start changes first. Otherwise the level goes down,
    /// and below the easiest level the player gets a head start.
    pub fn below(self) -> Option<Self> {
        let with = |head_start| Self { head_start, ..self };
        let easier = Level::ALL.iter().copied().rfind(|&level| level < self.level);
        let easier = easier.map(|level| Self { level, ..self });
        match self.head_start {
            Some(theirs) if theirs.side == Side::North => Some(with(theirs.smaller())),
            Some(own) => own.larger().map(|larger| with(Some(larger))).or(easier),
            None => easier.or(Some(with(HeadStart::new(Side::South, 2)))),
        }
    }
}
