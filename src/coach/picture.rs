//! What the coach draws on a board.

use serde::{Deserialize, Serialize};

use super::turn::Catch;
use crate::rules::{Event, Hole, Move};

/// More steps of a run, or lifts of a relay, than this would hide the board.
const MOST_STEPS: usize = 6;
/// Unless a run ends in a capture that is drawn, its start says enough.
const FIRST_STEPS: usize = 4;
const MOST_LIFTS: usize = 3;
/// Every hole but the opponent's store.
pub const LAP: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Figure {
    /// From a pit, through each hole that gets a seed, to where the last one lands.
    Arrow(Vec<Hole>),
    /// From the landing to the pile across.
    Reach(Hole, Hole),
    Ring(Hole),
    /// The places in a run, from 1, at which this pit is played.
    Order(Hole, Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke {
    pub figure: Figure,
    pub tone: Tone,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub strokes: Vec<Stroke>,
}

impl Picture {
    pub(crate) fn of_turn(moves: &[Move]) -> Self {
        let mut picture = Self::default();
        picture.add_turn(moves, Tone::Good);
        picture
    }

    /// One move's way, or the order of several. A capture that ends a short run is drawn.
    pub(crate) fn add_turn(&mut self, moves: &[Move], tone: Tone) {
        let Some(last) = moves.last() else { return };
        let is_capture = Catch::of(last).is_some() && moves.len() <= MOST_STEPS;
        let steps = if is_capture { moves.len() } else { moves.len().min(FIRST_STEPS) };
        if steps > 1 {
            self.add_order(&moves[..steps], tone);
        }
        self.add_move(if is_capture { last } else { &moves[0] }, tone);
    }

    /// The free turns that `moves` begin with, and not what they lead to.
    pub(super) fn add_run(&mut self, moves: &[Move], tone: Tone) {
        let free_turns = moves.iter().take_while(|it| it.goes_again()).count();
        self.add_turn(&moves[..free_turns.max(1)], tone);
    }

    pub(crate) fn add_move(&mut self, played: &Move, tone: Tone) {
        for way in ways(played) {
            self.add(Figure::Arrow(way), tone);
        }
        if let Some(catch) = Catch::of(played).filter(|catch| catch.seeds > 1) {
            let pile = Hole::Pit(!played.side, catch.pile);
            self.add(Figure::Reach(Hole::Pit(played.side, catch.pile.across()), pile), tone);
            self.add(Figure::Ring(pile), tone);
        }
    }

    /// Rings the pile that `played` captures, if it does.
    pub(super) fn add_pile(&mut self, played: &Move, tone: Tone) {
        if let Some(catch) = Catch::of(played) {
            self.add(Figure::Ring(Hole::Pit(!played.side, catch.pile)), tone);
        }
    }

    pub(super) fn add(&mut self, figure: Figure, tone: Tone) {
        self.strokes.push(Stroke { figure, tone });
    }

    /// For the board after a good move, where the threats are gone.
    pub(crate) fn without_threats(mut self) -> Self {
        self.strokes.retain(|stroke| stroke.tone == Tone::Good);
        self
    }

    fn add_order(&mut self, moves: &[Move], tone: Tone) {
        for hole in Hole::all() {
            let steps = (1..).zip(moves).filter(|(_, it)| Hole::Pit(it.side, it.pit) == hole);
            let places = Vec::from_iter(steps.map(|(place, _)| place));
            if !places.is_empty() {
                self.add(Figure::Order(hole, places), tone);
            }
        }
    }
}

/// A way for each lift of a short relay. Anything else has one, which goes round once at most.
fn ways(played: &Move) -> Vec<Vec<Hole>> {
    let mut ways = vec![vec![Hole::Pit(played.side, played.pit)]];
    for event in played.events() {
        match (event, ways.last_mut()) {
            (Event::Sow { to, .. }, Some(way)) => way.push(to),
            (Event::Relay { from, .. }, _) => ways.push(vec![from]),
            _ => {}
        }
    }
    let steps = played.path().count();
    if ways.len() <= MOST_LIFTS && steps <= LAP {
        return ways;
    }
    let shown = if steps <= LAP { steps } else { LAP + steps % LAP };
    vec![ways[0][..1].iter().copied().chain(played.path().take(shown)).collect()]
}
