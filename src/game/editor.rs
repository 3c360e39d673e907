//! The board editor's state, and the reducer that changes it.

use super::{
    draft::Draft,
    typing::{BadKey, Typing},
};
use crate::rules::{Hole, Position, PositionError, Reading, Side, Variant};

/// A row and its store. More counts than this in one paste are meant for a whole board.
const MOST_OF_A_PART: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub draft: Draft,
    /// Why the last edit changed nothing.
    pub refusal: Option<BadEdit>,
    /// How a pasted board was read, if it can be read in two ways.
    pub reading: Option<Reading>,
    earlier: Vec<Draft>,
    typing: Typing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Pick(Hole),
    /// One key, or pasted text.
    Type(String),
    /// Ends the count that is being typed, or else goes on to the next hole.
    Next,
    Backspace,
    SetMover(Side),
    SetVariant(Variant),
    /// Puts a pasted board, or another reading of it, in place of the counts.
    SetBoard(Reading),
    Undo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadEdit {
    Key(BadKey),
    Board(PositionError),
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        let typing = Typing::starting_at(draft.cursor, draft.counts);
        Self { draft, refusal: None, reading: None, earlier: Vec::new(), typing }
    }

    /// The hole that the next key is for.
    pub fn cursor(&self) -> Hole {
        Hole::all().nth(self.typing.typed().cursor).expect("the cursor is on the board")
    }

    /// Whether the count that is due may have two digits, and so must be ended.
    pub fn needs_next(&self) -> bool {
        matches!(self.cursor(), Hole::Store(_)) || self.typing.is_in_picked_hole()
    }

    /// Whether Tab or Enter should end the count being typed, and so lead to the hole after it.
    pub fn is_in_a_count(&self) -> bool {
        self.typing.typed().open.is_some_and(|hole| hole < Hole::Store(Side::North).index())
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn reduce(&mut self, edit: Edit) {
        let (before, is_undo) = (self.draft, edit == Edit::Undo);
        self.refusal = None;
        match edit {
            Edit::Pick(hole) => self.typing = Typing::picked(hole, before.counts),
            Edit::Type(text) => self.refusal = self.take(&text).err(),
            Edit::Next => self.next(),
            Edit::Backspace => self.backspace(),
            Edit::SetMover(side) => self.draft.to_move = side,
            Edit::SetVariant(variant) => self.draft.variant = variant,
            Edit::SetBoard(reading) => self.set_board(reading),
            Edit::Undo => self.undo(),
        }
        if !is_undo && self.draft != before {
            self.earlier.push(before);
        }
        self.draft.cursor = self.cursor().index();
    }

    fn take(&mut self, text: &str) -> Result<(), BadEdit> {
        let mut typing = self.typing.clone();
        if text.chars().count() > 1 {
            let counts = text.split(|c: char| !c.is_numeric()).filter(|it| !it.is_empty());
            if counts.count() > MOST_OF_A_PART {
                self.set_board(Position::read(text, None).map_err(BadEdit::Board)?);
                return Ok(());
            }
            typing = Typing::picked(self.cursor(), self.draft.counts);
        }
        for key in text.chars() {
            typing.press(key).map_err(BadEdit::Key)?;
        }
        self.set_typing(typing);
        Ok(())
    }

    fn next(&mut self) {
        if self.typing.typed().open.is_some() {
            self.refusal = self.take(" ").err();
        } else if let Some(next) = Hole::all().nth(self.cursor().index() + 1) {
            self.typing = Typing::picked(next, self.draft.counts);
        }
    }

    fn backspace(&mut self) {
        let mut typing = self.typing.clone();
        if !typing.take_back() {
            let mut counts = self.draft.counts;
            counts[self.cursor().index()] = 0;
            typing = Typing::picked(self.cursor(), counts);
        }
        self.set_typing(typing);
    }

    fn set_typing(&mut self, typing: Typing) {
        self.draft.counts = typing.typed().counts;
        self.reading = None;
        self.typing = typing;
    }

    fn set_board(&mut self, reading: Reading) {
        self.set_typing(Typing::starting_at(0, reading.position.holes()));
        self.reading = Some(reading).filter(Reading::is_ambiguous);
        // Only a board that gives North the move says anything about it.
        if reading.position.mover() == Side::North {
            self.draft.to_move = Side::North;
        }
    }

    /// Typing goes on from the first hole that is put back.
    fn undo(&mut self) {
        let Some(earlier) = self.earlier.pop() else { return };
        let is_put_back =
            |hole: &Hole| earlier.counts[hole.index()] != self.draft.counts[hole.index()];
        let hole = Hole::all().find(is_put_back).unwrap_or(self.cursor());
        self.draft = earlier;
        self.set_typing(Typing::picked(hole, earlier.counts));
    }
}
