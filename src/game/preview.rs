//! The marks on the board: the preview of a move before it is made, and the highlights while a move
//! is animated.

use crate::rules::{Event, Hole, Move};

/// How many lifts of an avalanche move are marked in a preview, after the pit that is played.
const PREVIEWED_LIFTS: usize = 3;

/// A summary of what a move would do, to show before the move is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub played: Move,
    /// The number of seeds dropped in each hole. If the move has several lifts, only stores count.
    pub drops: [u8; 14],
    /// In an avalanche move, the first few pits that are lifted after the one played, in order.
    later_lifts: Vec<Hole>,
    /// The hole in which the last seed lands.
    pub last: Option<Hole>,
}

impl Preview {
    pub fn of(played: Move) -> Self {
        let mut preview = Self { played, drops: [0; 14], later_lifts: Vec::new(), last: None };
        for event in played.events() {
            match event {
                Event::Sow { to, .. } => {
                    preview.drops[to.index()] += 1;
                    preview.last = Some(to);
                }
                Event::Relay { from, .. } => preview.later_lifts.push(from),
                _ => {}
            }
        }
        // An avalanche can pass every pit many times, so only its first lifts and the seeds that it
        // stores are worth showing.
        if !preview.later_lifts.is_empty() {
            preview.later_lifts.truncate(PREVIEWED_LIFTS);
            for pit in Hole::all().filter(|hole| matches!(hole, Hole::Pit(..))) {
                preview.drops[pit.index()] = 0;
            }
        }
        preview
    }

    pub fn highlight(&self, hole: Hole) -> Option<Highlight> {
        let landing = self.played.landing_event().and_then(|it| Highlight::at(hole, it));
        landing.or((self.last == Some(hole)).then_some(Highlight::Landing))
    }

    /// The number of the first previewed lift that empties this hole. The pit played is lift 1.
    pub fn lift_of(&self, hole: Hole) -> Option<usize> {
        self.later_lifts.iter().position(|&lifted| lifted == hole).map(|index| index + 2)
    }
}

/// The way in which a hole is highlighted during an event or a preview.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    FreeTurn,
    Capture,
    /// The last seed comes close to capturing here, but a rule says that it does not.
    Miss,
    /// The last seed lands here, or an avalanche continues from here.
    Landing,
    Sweep,
}

impl Highlight {
    pub fn at(hole: Hole, event: Event) -> Option<Self> {
        match event {
            Event::FreeTurn(side) if hole == Hole::Store(side) => Some(Self::FreeTurn),
            Event::Relay { from, .. } if hole == from => Some(Self::Landing),
            Event::Sweep { side, .. } if side == hole.owner() => Some(Self::Sweep),
            _ if event.spares(hole) => Some(Self::Miss),
            _ => event.transfer()?.pits.contains(&hole).then_some(Self::Capture),
        }
    }
}
