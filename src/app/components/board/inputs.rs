//! What a board is told.

use mancala::{
    coach::{picture::Picture, value::Value},
    rules::{BySide, Hole, Move, Pit, Side},
    words::Players,
};

use super::geometry::Shape;

/// Who sits where.
#[derive(Clone, PartialEq)]
pub struct Seats {
    pub players: Players,
    /// The side that is drawn at the bottom, or on the left of an upright board.
    pub near: Side,
    /// Whether Tab stops at each side's pits.
    pub plays_here: BySide<bool>,
}

impl Seats {
    /// For a reader who plays the near side.
    pub fn new(players: Players, near: Side) -> Self {
        Self { players, near, plays_here: BySide::from_fn(|side| side == near) }
    }

    pub fn alone() -> Self {
        Self::new(Players::you_and_opponent(Side::South), Side::South)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct BoardOptions {
    pub shape: Shape,
    pub pit_numbers: bool,
    pub hide_counts: bool,
    pub preview: bool,
    /// Whether the far side's words are turned toward someone who sits there.
    pub face_to_face: bool,
}

impl BoardOptions {
    /// For a board that is only looked at.
    pub fn plain(shape: Shape) -> Self {
        Self { shape, pit_numbers: false, hide_counts: false, preview: false, face_to_face: false }
    }
}

/// What the coach says of a pit.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Suggested,
    Played,
    Better,
    /// The other side can capture it.
    AtRisk,
}

/// What the board offers the side to move.
#[derive(Clone, Default, PartialEq)]
pub struct Playable {
    pub moves: Vec<Move>,
    pub marks: Vec<(Hole, Mark)>,
    pub picture: Picture,
    pub margins: [Option<Value>; 6],
}

impl Playable {
    pub fn of(moves: Vec<Move>) -> Self {
        Self { moves, ..Self::default() }
    }

    /// With this pit suggested, if it is among the moves.
    pub fn suggesting(mut self, pit: Option<Pit>) -> Self {
        let suggested = self.moves.iter().find(|it| Some(it.pit) == pit);
        self.marks.extend(suggested.map(|it| (Hole::Pit(it.side, it.pit), Mark::Suggested)));
        self
    }

    /// With these of the mover's pits marked as at risk.
    pub fn warning_of(mut self, piles: &[Pit]) -> Self {
        let at_risk = self.moves.iter().filter(|it| piles.contains(&it.pit));
        self.marks.extend(at_risk.map(|it| (Hole::Pit(it.side, it.pit), Mark::AtRisk)));
        self
    }

    /// The playable pit that a key names.
    pub fn pit_named(&self, key: &str) -> Option<Pit> {
        self.moves.iter().map(|it| it.pit).find(|pit| pit.to_string() == key)
    }

    pub(super) fn from(&self, hole: Hole) -> Option<Move> {
        self.moves.iter().copied().find(|it| Hole::Pit(it.side, it.pit) == hole)
    }

    pub(super) fn mark(&self, hole: Hole) -> Option<Mark> {
        self.marks.iter().find(|&&(marked, _)| marked == hole).map(|&(_, mark)| mark)
    }
}
