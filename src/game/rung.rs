//! How hard a game against the computer is, and the next easier and harder one.

use super::{head_start::HeadStart, session::Session};
use crate::{engine::levels::Level, rules::Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub level: Level,
    pub head_start: Option<HeadStart>,
}

impl Rung {
    pub fn of(session: &Session) -> Option<Self> {
        Some(Self { level: session.level()?, head_start: session.head_start() })
    }

    /// The player gives up their head start before they meet the next level.
    pub fn above(self) -> Option<Self> {
        match self.head_start.filter(|it| it.side == Side::South) {
            Some(own) => Some(Self { head_start: own.smaller(), ..self }),
            None => {
                let level = Level::ALL.iter().copied().find(|&level| level > self.level)?;
                Some(Self { level, ..self })
            }
        }
    }

    /// A head start is changed if there is one, and given only where no level is easier.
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
