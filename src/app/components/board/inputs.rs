//! The types of a board's props.

use mancala::{
    coach::{picture::Picture, value::Value},
    rules::{BySide, Hole, Move, Pit, Side},
    words::Players,
};

use super::geometry::Shape;

/// The players' names, and which side of the board each one is on.
#[derive(Clone, PartialEq)]
pub struct Seats {
    pub players: Players,
    /// The side that is drawn at the bottom, or on the left of an upright board.
    pub near: Side,
    /// Whether each side's pits are in the tab order.
    pub plays_here: BySide<bool>,
}

impl Seats {
    /// Returns the seats for a user who plays the near side.
    pub fn new(players: Players, near: Side) -> Self {
        Self { players, near, plays_here: BySide::from_fn(|side| side == near) }
    }

    /// Returns seats named "You" and "Opponent", with the user as South.
    pub fn you_and_opponent() -> Self {
        Self::new(Players::you_and_opponent(Side::South), Side::South)
    }
}

/// The display options of a board.
#[derive(Clone, Copy, PartialEq)]
pub struct BoardOptions {
    pub shape: Shape,
    pub pit_numbers: bool,
    pub hide_counts: bool,
    /// Whether pointing at a pit previews its move.
    pub preview: bool,
    /// Whether the far side's text is rotated to face a player who sits opposite.
    pub face_to_face: bool,
}

impl BoardOptions {
    /// Returns the options for a board with no pit numbers and no previews.
    pub fn plain(shape: Shape) -> Self {
        Self { shape, pit_numbers: false, hide_counts: false, preview: false, face_to_face: false }
    }
}

/// A mark that the coach puts on a pit.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Suggested,
    Played,
    Better,
    /// The opponent can capture this pit.
    AtRisk,
}

/// The moves that a board accepts, and the coach's annotations on it.
#[derive(Clone, Default, PartialEq)]
pub struct Playable {
    pub moves: Vec<Move>,
    pub marks: Vec<(Hole, Mark)>,
    pub picture: Picture,
    /// The final margin after playing each pit, where analysis has found one.
    pub margins: [Option<Value>; 6],
}

impl Playable {
    pub fn of(moves: Vec<Move>) -> Self {
        Self { moves, ..Self::default() }
    }

    /// Marks this pit as suggested, if it is one of the moves.
    pub fn suggesting(mut self, pit: Option<Pit>) -> Self {
        let suggested = self.moves.iter().find(|it| Some(it.pit) == pit);
        self.marks.extend(suggested.map(|it| (Hole::Pit(it.side, it.pit), Mark::Suggested)));
        self
    }

    /// Marks these pits of the side to move as at risk of capture.
    pub fn warning_of(mut self, piles: &[Pit]) -> Self {
        let at_risk = self.moves.iter().filter(|it| piles.contains(&it.pit));
        self.marks.extend(at_risk.map(|it| (Hole::Pit(it.side, it.pit), Mark::AtRisk)));
        self
    }

    /// Returns the playable pit whose number is this key.
    pub fn pit_for_key(&self, key: &str) -> Option<Pit> {
        self.moves.iter().map(|it| it.pit).find(|pit| pit.to_string() == key)
    }

    /// Returns the playable move that starts at this hole.
    pub(super) fn move_from(&self, hole: Hole) -> Option<Move> {
        self.moves.iter().copied().find(|it| Hole::Pit(it.side, it.pit) == hole)
    }

    pub(super) fn mark(&self, hole: Hole) -> Option<Mark> {
        self.marks.iter().find(|&&(marked, _)| marked == hole).map(|&(_, mark)| mark)
    }
}
