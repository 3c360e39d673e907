//! The arrows, rings and numbers that the coach draws on a board.

use serde::{Deserialize, Serialize};

use super::turn::PileCapture;
use crate::rules::{Event, Hole, Landing, Move, Position};

/// How many moves of a run are numbered. A run that ends in a drawn capture is numbered in full.
const MAX_NUMBERED_STEPS: usize = 4;
/// The most arrows that are drawn for one relay. More would hide the board.
const MAX_RELAY_ARROWS: usize = 3;

/// Whether a remark or a stroke shows something good for the player, or something bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Good,
    Bad,
}

/// A shape that can be drawn on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Figure {
    /// An arrow from a pit, through each hole that receives a seed, to where the last seed lands.
    Arrow(Vec<Hole>),
    /// A line from the pit where a capturing seed lands to the pile across from it.
    CaptureLine(Hole, Hole),
    Ring(Hole),
    /// A number on a pit, giving its place in a run, from 1.
    StepNumber(Hole, u8),
}

/// One figure of a picture, with the tone that decides its colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke {
    pub figure: Figure,
    pub tone: Tone,
}

/// A drawing, with the seed counts of the board that it belongs on. That board is the position
/// before the moves that are drawn.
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

    /// Draws a turn: a number on each pit if there are several moves, and an arrow for one move.
    /// The arrow is for the final capture if the numbers reach it, and otherwise for the first
    /// move.
    pub(super) fn add_turn(&mut self, moves: &[Move], tone: Tone) {
        let Some(last) = moves.last() else { return };
        // A pit can show only one number, so numbering stops before a pit is played again.
        let is_new = |&index: &usize| moves[..index].iter().all(|it| it.pit != moves[index].pit);
        let distinct = (0..moves.len()).take_while(is_new).count();
        let draws_capture = PileCapture::of(last).is_some() && distinct == moves.len();
        let steps = if draws_capture { distinct } else { distinct.min(MAX_NUMBERED_STEPS) };
        if steps > 1 {
            for (step, played) in (1..).zip(&moves[..steps]) {
                self.add(Figure::StepNumber(Hole::Pit(played.side, played.pit), step), tone);
            }
        }
        if draws_capture {
            self.add_move(last, tone);
        } else {
            self.add_move(&moves[0], tone);
            self.ring_captured_pile(last, tone);
        }
    }

    /// Draws only the free turns at the start of `moves`, and not the move that follows them.
    pub(super) fn add_run(&mut self, moves: &[Move], tone: Tone) {
        let free_turns = moves.iter().take_while(|it| it.goes_again()).count();
        self.add_turn(&moves[..free_turns.max(1)], tone);
    }

    pub(crate) fn add_move(&mut self, played: &Move, tone: Tone) {
        for path in arrow_paths(played) {
            self.add(Figure::Arrow(path), tone);
        }
        if let Landing::Capture { pit, seeds: 2.. } = played.landing {
            let pile = Hole::Pit(!played.side, pit.across());
            self.add(Figure::CaptureLine(Hole::Pit(played.side, pit), pile), tone);
        }
        self.ring_captured_pile(played, tone);
    }

    /// Draws a ring round each of the opponent's piles that `played` captures.
    pub(super) fn ring_captured_pile(&mut self, played: &Move, tone: Tone) {
        let Some(capture) = played.capture().filter(|capture| capture.seeds > 1) else { return };
        for pit in capture.pits.into_iter().filter(|pit| pit.owner() != played.side) {
            self.add(Figure::Ring(pit), tone);
        }
    }

    pub(crate) fn add(&mut self, figure: Figure, tone: Tone) {
        self.strokes.push(Stroke { figure, tone });
    }
}

/// Returns the holes that each of a move's arrows passes through. A short relay gets an arrow each
/// time that seeds are picked up. Any other move gets one arrow, which skips every complete lap
/// after the first.
fn arrow_paths(played: &Move) -> Vec<Vec<Hole>> {
    let mut arrow_paths = vec![vec![Hole::Pit(played.side, played.pit)]];
    for event in played.events() {
        match (event, arrow_paths.last_mut()) {
            (Event::Sow { to, .. }, Some(path)) => path.push(to),
            (Event::Relay { from, .. }, _) => arrow_paths.push(vec![from]),
            _ => {}
        }
    }
    let (steps, lap) = (played.path().count(), played.variant().game_type().seeds_a_lap());
    if arrow_paths.len() <= MAX_RELAY_ARROWS && steps <= lap {
        return arrow_paths;
    }
    let shown = if steps <= lap { steps } else { lap + steps % lap };
    vec![arrow_paths[0][..1].iter().copied().chain(played.path().take(shown)).collect()]
}
