//! Positions as `<6,S,N,s1,…,s6,n1,…,n6>`, with a trailing `n` when North is to move,
//! and moves as one digit a sowing.

use std::{fmt, str::FromStr};

use super::{Hole, IllegalMove, Pit, Position, Side};

/// Why text or seed counts do not make a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// One of the numbers, counted from 1, is something else.
    #[error("number {place} of the position: “{found}” is not a count of seeds from 0 to 72")]
    NotACount { place: usize, found: String },
    /// There are not exactly fifteen numbers.
    #[error("a position has 15 numbers (6, the two stores, twelve pits), but this has {0}")]
    WrongLength(usize),
    /// The first number is not 6.
    #[error("a position starts with 6, the number of pits a side, but this starts with {0}")]
    WrongSize(u8),
    /// There are more seeds than [`Position::MAX_SEEDS`].
    #[error("the position has {0} seeds, and the most allowed is 72")]
    TooManySeeds(u32),
}

/// Why text is not a list of legal moves. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// A character is neither a pit nor a separator.
    #[error("move {number}: “{found}” is not a pit from 1 to 6")]
    NotAPit { number: usize, found: char },
    /// The rules forbid a move.
    #[error("move {number}: {cause}")]
    Illegal { number: usize, cause: IllegalMove },
}

/// White space, and the invisible marks that editors and chat programs add.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Each move's pit, or the character that stands in its place.
pub(super) fn read_moves(text: &str) -> impl Iterator<Item = Result<Pit, char>> + '_ {
    text.chars()
        .filter(|&c| !is_blank(c) && !matches!(c, ',' | '-' | '\u{2010}'..='\u{2015}' | '−'))
        .map(|c| Pit::from_digit(c).ok_or(c))
}

/// The holes in the order in which a literal lists them.
fn literal_order() -> impl Iterator<Item = Hole> {
    let pits = Hole::all().filter(|hole| matches!(hole, Hole::Pit(..)));
    Side::ALL.iter().map(|&side| Hole::Store(side)).chain(pits)
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let text = text.trim_matches(is_blank);
        let (text, turn) = match text.strip_suffix(['n', 'N']) {
            Some(board) => (board.trim_end_matches(is_blank), Side::North),
            None => (text, Side::South),
        };
        let text = text.strip_prefix('<').unwrap_or(text);
        let text = text.strip_suffix('>').unwrap_or(text);
        let fields = text.split(|c| c == ',' || is_blank(c)).filter(|field| !field.is_empty());

        let mut numbers = Vec::new();
        for field in fields {
            numbers.push(field.parse::<u8>().map_err(|_| PositionError::NotACount {
                place: numbers.len() + 1,
                found: field.chars().take(24).collect(),
            })?);
        }
        if numbers.len() != 15 {
            return Err(PositionError::WrongLength(numbers.len()));
        }
        if numbers[0] != 6 {
            return Err(PositionError::WrongSize(numbers[0]));
        }
        let mut holes = [0; 14];
        for (hole, &seeds) in literal_order().zip(&numbers[1..]) {
            holes[hole.index()] = seeds;
        }
        Self::new(holes, turn)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<6")?;
        for hole in literal_order() {
            write!(f, ",{}", self.seeds(hole))?;
        }
        f.write_str(if self.turn == Side::North { ">n" } else { ">" })
    }
}
