//! A board as people draw it in text, seen from South's side. Rules, boxes and labels are ignored.
//!
//! ```text
//!     n6 n5 n4 n3 n2 n1            N
//!   N                   S        s1 n6
//!     s1 s2 s3 s4 s5 s6          …  …
//!                                s6 n1
//!                                  S
//! ```

use super::{Hole, Pit, Side, Stores};

/// A board that was parsed from a text drawing.
pub(super) struct Drawing {
    /// The seed counts, in the order of [`Hole::index`].
    pub holes: [u8; 14],
    /// The same counts in the order in which the text has them, separated by spaces.
    pub plain_list: String,
    pub appearance: Appearance,
}

/// How sure the parser is that the text is a drawing. Two lines of numbers could also be a plain
/// list with a line break in it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Appearance {
    CertainlyDrawing,
    ProbablyDrawing,
    /// Probably a list, with the stores in this place.
    ProbablyList(Stores),
}

/// A line of text that contains at least one number.
struct Line<'a> {
    numbers: Vec<u8>,
    /// The text in front of each number.
    gaps: Vec<&'a str>,
}

impl<'a> Line<'a> {
    /// Ignores digits that belong to a word, a label or a time, as in "P2", "Player 2:" and
    /// "12:30".
    fn read(text: &'a str) -> Option<Self> {
        let mut line = Self { numbers: Vec::new(), gaps: Vec::new() };
        let (mut gap_start, mut start) = (0, 0);
        for piece in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
            let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
            let is_minutes = text[..start].strip_suffix(':').is_some_and(ends_with_a_digit);
            if let Ok(number) = word.parse()
                && !piece.ends_with(':')
                && !is_minutes
            {
                line.numbers.push(number);
                line.gaps.push(&text[gap_start..start]);
                gap_start = start + word.len();
            }
            start += piece.len();
        }
        (!line.numbers.is_empty()).then_some(line)
    }

    /// Whether the line is a row of pit numbers, such as "6 5 4 3 2 1", rather than seed counts.
    fn is_pit_numbers(&self) -> bool {
        let ends = self.numbers.first().zip(self.numbers.last());
        self.numbers.len() == 6
            && ends.is_some_and(|(first, last)| first.abs_diff(*last) == 5)
            && self.numbers.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
    }

    /// Whether the line has seven numbers, and a different separator sets the first one apart.
    fn starts_with_store(&self) -> bool {
        self.numbers.len() == 7 && self.gap(1) != self.gap(2) && self.gap(5) == self.gap(6)
    }

    fn gap(&self, index: usize) -> &str {
        self.gaps[index].trim()
    }
}

impl Drawing {
    pub(super) fn read(text: &str) -> Option<Self> {
        let all: Vec<Line> = text.split(['\n', '\r']).filter_map(Line::read).collect();
        let mut lines = all.as_slice();
        let order = loop {
            match (reading_order(lines), lines) {
                (Some(order), _) => break order,
                (None, [first, rest @ ..]) if first.is_pit_numbers() => lines = rest,
                (None, [rest @ .., last]) if last.is_pit_numbers() => lines = rest,
                (None, _) => return None,
            }
        };
        let mut holes = [0; 14];
        for (hole, &seeds) in order.iter().zip(lines.iter().flat_map(|line| &line.numbers)) {
            holes[hole.index()] = seeds;
        }
        let appearance = match all.as_slice() {
            [top, bottom] if top.starts_with_store() && bottom.starts_with_store() => {
                Appearance::ProbablyList(Stores::First)
            }
            [top, bottom] if looks_like_drawing(top, bottom) || has_horizontal_line(text) => {
                Appearance::ProbablyDrawing
            }
            [_, _] => Appearance::ProbablyList(Stores::Last),
            _ => Appearance::CertainlyDrawing,
        };
        let plain_list = order.iter().map(|hole| holes[hole.index()].to_string() + " ").collect();
        Some(Self { holes, plain_list, appearance })
    }
}

/// Returns the hole that each number stands for, or `None` if the lines do not have the shape of a
/// board.
fn reading_order(lines: &[Line]) -> Option<Vec<Hole>> {
    let near = Pit::ALL.map(|pit| Hole::Pit(Side::South, pit));
    let far = Pit::ALL.map(|pit| Hole::Pit(Side::North, pit.across()));
    let pairs = near.iter().zip(&far).flat_map(|(&left, &right)| [left, right]);
    let columns = Vec::from_iter(pairs);
    let (north, south) = (&[Hole::Store(Side::North)], &[Hole::Store(Side::South)]);
    let shape = Vec::from_iter(lines.iter().map(|line| line.numbers.len()));
    let parts: &[&[Hole]] = match shape.as_slice() {
        [6, 6] => &[&far, &near],
        [6, 2, 6] | [6, 1, 1, 6] => &[&far, north, south, &near],
        [7, 7] | [1, 6, 6, 1] => &[north, &far, &near, south],
        [8, 6] => &[north, &far, south, &near],
        [6, 8] => &[&far, north, &near, south],
        [2, 2, 2, 2, 2, 2] => &[&columns],
        [1, 2, 2, 2, 2, 2, 2, 1] => &[north, &columns, south],
        _ => return None,
    };
    Some(parts.concat())
}

/// Whether the indentation or separators of two lines suggest a drawing rather than a list.
fn looks_like_drawing(top: &Line, bottom: &Line) -> bool {
    match top.numbers.len() {
        // In a drawing, North's store sticks out to the left, or has its own separator.
        7 => {
            let indent =
                |line: &Line| line.gaps[0].chars().take_while(|c| !c.is_alphabetic()).count();
            indent(bottom) > indent(top) + 1 || top.starts_with_store()
        }
        6 if bottom.numbers.len() == 6 => !matches!(top.gap(1), "" | "," | ";"),
        _ => top.gap(1) != ",",
    }
}

fn ends_with_a_digit(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
}

/// Whether the text contains a horizontal line, such as a row of dashes.
fn has_horizontal_line(text: &str) -> bool {
    text.lines().any(|line| line.trim().len() > 3 && !line.contains(char::is_alphanumeric))
}

/// Whether the lines of the text have the shape of a board.
pub(crate) fn is_drawing(text: &str) -> bool {
    Drawing::read(text).is_some()
}
