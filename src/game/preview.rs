//! What the board points out: of a move that might be made, and of one being shown.

use crate::rules::{Event, Hole, Move};

const LIFTS_PREVIEWED: usize = 3;

/// What a move would do, for showing before it is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub played: Move,
    /// The seeds dropped in each hole.
    pub drops: [u8; 14],
    /// The pits that a relay lifts after the first, in order.
    relay: Vec<Hole>,
    pub last: Option<Hole>,
}

impl Preview {
    pub fn of(played: Move) -> Self {
        let mut preview = Self { played, drops: [0; 14], relay: Vec::new(), last: None };
        for event in played.events() {
            match event {
                Event::Sow { to, .. } => {
                    preview.drops[to.index()] += 1;
                    preview.last = Some(to);
                }
                Event::Relay { from, .. } => preview.relay.push(from),
                _ => {}
            }
        }
        // A relay passes every pit many times over, so only its start and its haul say anything.
        if !preview.relay.is_empty() {
            preview.relay.truncate(LIFTS_PREVIEWED);
            for pit in Hole::all().filter(|hole| matches!(hole, Hole::Pit(..))) {
                preview.drops[pit.index()] = 0;
            }
        }
        preview
    }

    pub fn highlight(&self, hole: Hole) -> Option<Highlight> {
        let is_landing = |event: &Event| {
            matches!(event, Event::FreeTurn(_) | Event::Capture { .. } | Event::EmptyLanding { .. })
        };
        let landing = self.played.events().find(is_landing).and_then(|it| Highlight::at(hole, it));
        landing.or((self.last == Some(hole)).then_some(Highlight::Landing))
    }

    /// Which lift first empties this hole, where the pit played is lift 1.
    pub fn lift_of(&self, hole: Hole) -> Option<usize> {
        self.relay.iter().position(|&lifted| lifted == hole).map(|index| index + 2)
    }
}

/// What is pointed out at a hole while an event is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    FreeTurn,
    Capture,
    Miss,
    /// A last seed, or one that a relay goes on from.
    Landing,
    Sweep,
}

impl Highlight {
    pub fn at(hole: Hole, event: Event) -> Option<Self> {
        let (Hole::Pit(owner, _) | Hole::Store(owner)) = hole;
        match event {
            Event::FreeTurn(side) if hole == Hole::Store(side) => Some(Self::FreeTurn),
            Event::Capture { side, pit, .. }
                if hole == Hole::Pit(side, pit) || hole == Hole::Pit(!side, pit.across()) =>
            {
                Some(Self::Capture)
            }
            Event::EmptyLanding { side, pit } if hole == Hole::Pit(side, pit) => Some(Self::Miss),
            Event::Relay { from, .. } if hole == from => Some(Self::Landing),
            Event::Sweep { side, .. } if side == owner => Some(Self::Sweep),
            _ => None,
        }
    }
}
