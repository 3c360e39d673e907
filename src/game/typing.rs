//! Counts as they are typed on a board, in sowing order. What a key does depends only on the keys
//! before it.
//!
//! One or two digits between separators are one count. In a longer run, each pit takes one digit
//! and each store two. So `3 14 2` and `3142` both do what they look like. A hole that was picked for
//! a count from 10 to 19 keeps it, even if the run goes on.

use crate::rules::{Hole, digit};

const HOLES: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadKey {
    NotADigit(char),
    PastTheLastHole,
}

/// All that has been typed since a hole was chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Typing {
    /// The counts before the first key.
    before: [u8; HOLES],
    first_hole: usize,
    /// Someone who picks a hole is likely to be giving its whole count.
    was_picked: bool,
    /// The digits between separators. The last run is still open.
    runs: Vec<Vec<u8>>,
}

/// What the keys come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Typed {
    pub counts: [u8; HOLES],
    /// The hole that the next key is for.
    pub cursor: usize,
    /// The hole that the last digit went to, until a separator follows it.
    pub open: Option<usize>,
}

impl Typing {
    pub(crate) fn starting_at(first_hole: usize, before: [u8; HOLES]) -> Self {
        Self { before, first_hole, was_picked: false, runs: vec![Vec::new()] }
    }

    pub(crate) fn picked(hole: Hole, before: [u8; HOLES]) -> Self {
        Self { was_picked: true, ..Self::starting_at(hole.index(), before) }
    }

    /// Whether the keys are still for the hole that was picked.
    pub(crate) fn is_in_picked_hole(&self) -> bool {
        self.was_picked && self.typed().cursor == self.first_hole
    }

    /// A key that is refused changes nothing.
    pub(crate) fn press(&mut self, key: char) -> Result<(), BadKey> {
        let open_run = self.runs.last_mut().expect("one run is open");
        match digit(key) {
            Some(digit) => open_run.push(digit),
            None if key.is_alphanumeric() => return Err(BadKey::NotADigit(key)),
            None if open_run.is_empty() => {}
            None => self.runs.push(Vec::new()),
        }
        if self.read().is_none() {
            self.take_back();
            return Err(BadKey::PastTheLastHole);
        }
        Ok(())
    }

    /// Takes back the last digit, and tells whether there was one.
    pub(crate) fn take_back(&mut self) -> bool {
        if self.runs.len() > 1 {
            self.runs.pop_if(|run| run.is_empty());
        }
        self.runs.last_mut().is_some_and(|run| run.pop().is_some())
    }

    pub(crate) fn typed(&self) -> Typed {
        self.read().expect("a key past the last hole is refused")
    }

    fn read(&self) -> Option<Typed> {
        let mut typed = Typed { counts: self.before, cursor: self.first_hole, open: None };
        // Whether a second digit is taken for part of the same count before a separator says so.
        let mut expects_separator = self.was_picked;
        for (index, run) in self.runs.iter().enumerate() {
            let is_closed = index + 1 < self.runs.len();
            let is_one_count = run.len() <= 2 && (is_closed || expects_separator);
            let mut digits = run.as_slice();
            while let Some(&first) = digits.first() {
                let is_store = matches!(Hole::all().nth(typed.cursor)?, Hole::Store(_));
                let is_picked_hole = self.was_picked && typed.cursor == self.first_hole;
                // Not in the first pit, which people also tap just to begin typing.
                let is_10_to_19 = is_picked_hole && typed.cursor > 0 && first == 1;
                let takes_two = first != 0 && (is_one_count || is_store || is_10_to_19);
                let width = if takes_two { 2 } else { 1 };
                let (count, rest) = digits.split_at(width.min(digits.len()));
                typed.counts[typed.cursor] = count.iter().fold(0, |all, digit| 10 * all + digit);
                typed.open = (!is_closed).then_some(typed.cursor);
                let may_go_on = width == 2 && (is_one_count || count.len() == 1);
                if is_closed || !may_go_on {
                    typed.cursor += 1;
                }
                digits = rest;
            }
            expects_separator = run.len() <= 2;
        }
        Some(Typed { cursor: typed.cursor.min(HOLES - 1), ..typed })
    }
}
