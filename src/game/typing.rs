//! Turns the keys typed in the board editor into seed counts, in sowing order. The effect of a key
//! depends only on the keys before it.
//!
//! One or two digits between separators are one count. In a longer run of digits, each pit takes
//! one digit and each store takes two. So `3 14 2` fills three pits, and `3142` fills four. If the
//! player picks a pit other than the first and types 10 to 19, that is the pit's count even when
//! more digits follow.

use crate::rules::{Hole, digit};

const HOLES: usize = 14;

/// The reason why a key was rejected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadKey {
    NotADigit(char),
    PastTheLastHole,
}

/// The keys that have been typed since the cursor was last placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Typing {
    /// The counts before the first key.
    before: [u8; HOLES],
    first_hole: usize,
    /// Whether the player picked the first hole. They are then likely to type that hole's count
    /// alone, which may have two digits.
    was_picked: bool,
    /// The runs of digits between separators. The last run has no separator after it yet.
    runs: Vec<Vec<u8>>,
}

/// The counts and the cursor that result from the typed keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TypingResult {
    pub counts: [u8; HOLES],
    /// The index of the hole that the next key edits.
    pub cursor: usize,
    /// The index of the hole that received the last digit, unless a separator has followed it.
    pub open_hole: Option<usize>,
}

impl Typing {
    pub(crate) fn starting_at(first_hole: usize, before: [u8; HOLES]) -> Self {
        Self { before, first_hole, was_picked: false, runs: vec![Vec::new()] }
    }

    pub(crate) fn picked(hole: Hole, before: [u8; HOLES]) -> Self {
        Self { was_picked: true, ..Self::starting_at(hole.index(), before) }
    }

    /// Whether the cursor is still in the hole that the player picked.
    pub(crate) fn is_in_picked_hole(&self) -> bool {
        self.was_picked && self.result().cursor == self.first_hole
    }

    /// Adds a key. Anything but a letter or a digit is a separator. A rejected key changes nothing.
    pub(crate) fn press(&mut self, key: char) -> Result<(), BadKey> {
        let open_run = self.runs.last_mut().expect("one run is open");
        match digit(key) {
            Some(digit) => open_run.push(digit),
            None if key.is_alphanumeric() => return Err(BadKey::NotADigit(key)),
            None if open_run.is_empty() => {}
            None => self.runs.push(Vec::new()),
        }
        if self.parse().is_none() {
            self.remove_last_digit();
            return Err(BadKey::PastTheLastHole);
        }
        Ok(())
    }

    /// Removes the last digit and any separator after it. Returns whether there was a digit.
    pub(crate) fn remove_last_digit(&mut self) -> bool {
        if self.runs.len() > 1 {
            self.runs.pop_if(|run| run.is_empty());
        }
        self.runs.last_mut().is_some_and(|run| run.pop().is_some())
    }

    pub(crate) fn result(&self) -> TypingResult {
        self.parse().expect("a key past the last hole is rejected")
    }

    /// Replays all the keys. Returns `None` if they run past the last hole.
    fn parse(&self) -> Option<TypingResult> {
        let mut result =
            TypingResult { counts: self.before, cursor: self.first_hole, open_hole: None };
        // Whether two digits are read as one count even before a separator follows them. That is
        // assumed in a picked hole, and after a run of at most two digits.
        let mut expects_separator = self.was_picked;
        for (index, run) in self.runs.iter().enumerate() {
            let is_closed = index + 1 < self.runs.len();
            let is_one_count = run.len() <= 2 && (is_closed || expects_separator);
            let mut digits = run.as_slice();
            while let Some(&first) = digits.first() {
                let is_store = matches!(Hole::all().nth(result.cursor)?, Hole::Store(_));
                let is_picked_hole = self.was_picked && result.cursor == self.first_hole;
                // The first pit is excluded, because people also tap it just to begin typing.
                let is_10_to_19 = is_picked_hole && result.cursor > 0 && first == 1;
                let takes_two = first != 0 && (is_one_count || is_store || is_10_to_19);
                let width = if takes_two { 2 } else { 1 };
                let (count, rest) = digits.split_at(width.min(digits.len()));
                result.counts[result.cursor] = count.iter().fold(0, |all, digit| 10 * all + digit);
                result.open_hole = (!is_closed).then_some(result.cursor);
                let stays_in_hole = width == 2 && (is_one_count || count.len() == 1);
                if is_closed || !stays_in_hole {
                    result.cursor += 1;
                }
                digits = rest;
            }
            expects_separator = run.len() <= 2;
        }
        Some(TypingResult { cursor: result.cursor.min(HOLES - 1), ..result })
    }
}
