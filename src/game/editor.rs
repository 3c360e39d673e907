//! The board editor's state, and the reducer that changes it.

use super::{
    draft::Draft,
    typing::{BadKey, Typing},
};
use crate::rules::{Hole, Position, PositionError, Reading, Side, Variant};

/// The number of holes in a row and its store. A paste with more counts is read as a whole board.
const HOLES_PER_SIDE: usize = 7;

/// The state of the board editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub draft: Draft,
    /// Why the last edit was rejected, if it was.
    pub error: Option<BadEdit>,
    /// How a pasted board was interpreted, if the text was ambiguous.
    pub reading: Option<Reading>,
    /// The earlier drafts, oldest first.
    undo_stack: Vec<Draft>,
    typing: Typing,
}

/// An action in the board editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Moves the cursor to this hole.
    Pick(Hole),
    /// Enters one key, or pasted text.
    Type(String),
    /// Ends the count that is being typed or, if there is none, moves to the next hole.
    Next,
    Backspace,
    SetMover(Side),
    SetVariant(Variant),
    /// Replaces all the counts with a pasted board, or with another interpretation of that board.
    SetBoard(Reading),
    Undo,
}

/// The reason why typed or pasted text was rejected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadEdit {
    Key(BadKey),
    Board(PositionError),
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        let typing = Typing::starting_at(draft.cursor, draft.counts);
        Self { draft, error: None, reading: None, undo_stack: Vec::new(), typing }
    }

    /// The hole that the next key edits.
    pub fn cursor(&self) -> Hole {
        Hole::all().nth(self.typing.result().cursor).expect("the cursor is on the board")
    }

    /// Whether the count at the cursor may have two digits, so that a single digit does not move
    /// the cursor on and the player needs [`Edit::Next`].
    pub fn needs_next(&self) -> bool {
        matches!(self.cursor(), Hole::Store(_)) || self.typing.is_in_picked_hole()
    }

    /// Whether a count is being typed in any hole but the last. Tab and Enter then end that count
    /// and move to the next hole.
    pub fn is_typing_count(&self) -> bool {
        self.typing.result().open_hole.is_some_and(|hole| hole < Hole::Store(Side::North).index())
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn reduce(&mut self, edit: Edit) {
        let (before, is_undo) = (self.draft, edit == Edit::Undo);
        self.error = None;
        match edit {
            Edit::Pick(hole) => self.typing = Typing::picked(hole, before.counts),
            Edit::Type(text) => self.error = self.enter_text(&text).err(),
            Edit::Next => self.next(),
            Edit::Backspace => self.backspace(),
            Edit::SetMover(side) => self.draft.to_move = side,
            Edit::SetVariant(variant) => self.draft.variant = variant,
            Edit::SetBoard(reading) => self.set_board(reading),
            Edit::Undo => self.undo(),
        }
        if !is_undo && self.draft != before {
            self.undo_stack.push(before);
        }
        self.draft.cursor = self.cursor().index();
    }

    /// Enters a key or pasted text. A short paste fills the holes from the cursor onwards.
    fn enter_text(&mut self, text: &str) -> Result<(), BadEdit> {
        let mut typing = self.typing.clone();
        if text.chars().count() > 1 {
            let counts = text.split(|c: char| !c.is_numeric()).filter(|it| !it.is_empty());
            if counts.count() > HOLES_PER_SIDE {
                self.set_board(
                    Position::read(text, None, self.draft.variant).map_err(BadEdit::Board)?,
                );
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
        if self.typing.result().open_hole.is_some() {
            self.error = self.enter_text(" ").err();
        } else if let Some(next) = Hole::all().nth(self.cursor().index() + 1) {
            self.typing = Typing::picked(next, self.draft.counts);
        }
    }

    fn backspace(&mut self) {
        let mut typing = self.typing.clone();
        if !typing.remove_last_digit() {
            let mut counts = self.draft.counts;
            counts[self.cursor().index()] = 0;
            typing = Typing::picked(self.cursor(), counts);
        }
        self.set_typing(typing);
    }

    fn set_typing(&mut self, typing: Typing) {
        self.draft.counts = typing.result().counts;
        self.reading = None;
        self.typing = typing;
    }

    fn set_board(&mut self, reading: Reading) {
        self.set_typing(Typing::starting_at(0, reading.position.holes()));
        self.reading = Some(reading).filter(Reading::is_ambiguous);
        // South is the default for text that names no mover, so only North overrides the draft.
        if reading.position.mover() == Side::North {
            self.draft.to_move = Side::North;
        }
    }

    /// Restores the previous draft, and moves the cursor to the first hole that this changes.
    fn undo(&mut self) {
        let Some(earlier) = self.undo_stack.pop() else { return };
        let has_changed =
            |hole: &Hole| earlier.counts[hole.index()] != self.draft.counts[hole.index()];
        let hole = Hole::all().find(has_changed).unwrap_or(self.cursor());
        self.draft = earlier;
        self.set_typing(Typing::picked(hole, earlier.counts));
    }
}
