//! What the coach draws on a board.

use serde::{Deserialize, Serialize};

use super::turn::Catch;
use crate::rules::{Event, Hole, Move, Position};

/// Unless a run ends in a capture that is drawn, its start says enough.
const FIRST_STEPS: usize = 4;
/// More lifts of a relay than this would hide the board.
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
    /// The step of a run, from 1, at which this pit is played.
    Order(Hole, u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke {
    pub figure: Figure,
    pub tone: Tone,
}

/// A drawing, and the board that it belongs on. That is the board before the moves that it draws.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    counts: [u8; 14],
    pub strokes: Vec<Stroke>,
}

impl Picture {
    pub(crate) fn on(board: Position) -> Self {
        Self { counts: board.holes(), strokes: Vec::new() }
    }

    pub fn belongs_on(&self, board: Position) -> bool {
        self.counts == board.holes()
    }

    /// One move's path, or the order of several. A capture that ends a short run is drawn.
    pub(super) fn add_turn(&mut self, moves: &[Move], tone: Tone) {
        let Some(last) = moves.last() else { return };
        // A pit gets one number, so the order stops before a pit is played for the second time.
        let is_new = |&index: &usize| moves[..index].iter().all(|it| it.pit != moves[index].pit);
        let distinct = (0..moves.len()).take_while(is_new).count();
        let draws_capture = Catch::of(last).is_some() && distinct == moves.len();
        let steps = if draws_capture { distinct } else { distinct.min(FIRST_STEPS) };
        if steps > 1 {
            for (step, played) in (1..).zip(&moves[..steps]) {
                self.add(Figure::Order(Hole::Pit(played.side, played.pit), step), tone);
            }
        }
        if draws_capture {
            self.add_move(last, tone);
        } else {
            self.add_move(&moves[0], tone);
            self.add_pile(last, tone);
        }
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
        }
        self.add_pile(played, tone);
    }

    /// Rings the pile that `played` captures, if it does.
    pub(super) fn add_pile(&mut self, played: &Move, tone: Tone) {
        if let Some(catch) = Catch::of(played).filter(|catch| catch.seeds > 1) {
            self.add(Figure::Ring(Hole::Pit(!played.side, catch.pile)), tone);
        }
    }

    pub(super) fn add(&mut self, figure: Figure, tone: Tone) {
        self.strokes.push(Stroke { figure, tone });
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
