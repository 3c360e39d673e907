//! Positions as `<6,S,N,s1,…,s6,n1,…,n6>`, with a trailing `n` when North is to move.

use std::{fmt, str::FromStr};

use super::{Hole, Position, Rules, Seeds, Side, Variant, keywords};

/// Why text or seed counts do not make a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// One of the numbers, counted from 1, is something else.
    #[error("number {place} of the position: “{found}” is not a count of seeds from 0 to 72")]
    NotACount { place: usize, found: String },
    /// There are not 15, 14 or 12 numbers.
    #[error(
        "a position has 15 numbers (6, the two stores, twelve pits), or without angle brackets \
         14 (each row, then its store) or the 12 pits alone, but this has {0}"
    )]
    WrongLength(usize),
    /// The first number is not 6.
    #[error("a position starts with 6, the number of pits a side, but this starts with {0}")]
    WrongSize(u8),
    /// There are more seeds than [`Position::MAX_SEEDS`].
    #[error("the position has {0} seeds, and the most allowed is 72")]
    TooManySeeds(u32),
}

/// White space, and the invisible marks that editors and chat programs add.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// What people and programs put between numbers, or round them.
pub(super) fn is_punctuation(c: char) -> bool {
    is_blank(c) || ",;|/()[]{}\"'`‘’“”".contains(c)
}

/// The holes in the order in which a literal lists them.
fn literal_order() -> impl Iterator<Item = Hole> {
    let pits = Hole::all().filter(|hole| matches!(hole, Hole::Pit(..)));
    Side::ALL.iter().map(|&side| Hole::Store(side)).chain(pits)
}

keywords! {
    /// Where 14 plain numbers have each side's store: after its row, or before it.
    Stores, "the place of the stores" {
        #[default]
        Last = "last",
        First = "first",
    }
}

/// A position, and how its text was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub position: Position,
    pub stores: Stores,
    /// What the text is in the other order, if that makes sense too.
    other: Option<Position>,
}

impl Reading {
    fn certain(position: Position) -> Self {
        Self { position, stores: Stores::Last, other: None }
    }

    fn of_fourteen(
        mut holes: [u8; 14],
        turn: Side,
        stores: Option<Stores>,
    ) -> Result<Self, PositionError> {
        let last = Position::new(holes, turn)?;
        for half in holes.chunks_mut(7) {
            half.rotate_left(1);
        }
        let first = Position::new(holes, turn)?;
        Ok(match stores {
            Some(Stores::First) => Self::certain(first),
            None if is_a_start(first) => Self::certain(first),
            None if !is_a_start(last) && !first.is_over() && first != last => {
                Self { position: last, stores: Stores::Last, other: Some(first) }
            }
            _ => Self::certain(last),
        })
    }

    pub fn the_other_way(self) -> Option<Self> {
        let stores = if self.stores == Stores::Last { Stores::First } else { Stores::Last };
        Some(Self { position: self.other?, stores, other: Some(self.position) })
    }
}

fn is_a_start(position: Position) -> bool {
    let start = |seeds| Position::start(Rules::of(seeds, Variant::Standard, position.turn));
    Seeds::new(position.holes[0]).map(start) == Some(position)
}

impl FromStr for Position {
    type Err = PositionError;

    /// Reads the literal, or 14 numbers in the order of [`Hole::index`], or the 12 pits alone.
    /// Fourteen numbers that are the start of a game with each store first are read as that.
    fn from_str(text: &str) -> Result<Self, PositionError> {
        Ok(Self::read(text, None)?.position)
    }
}

impl Position {
    /// As [`FromStr`] does, unless `stores` says where 14 plain numbers have them.
    #[doc(hidden)]
    pub fn read(text: &str, stores: Option<Stores>) -> Result<Reading, PositionError> {
        let text = super::in_ascii(text);
        let text = text.trim_matches(is_punctuation);
        let (text, turn) = match text.strip_suffix(['n', 'N']) {
            Some(board) => (board, Side::North),
            None => (text, Side::South),
        };
        // Dashes separate only where nothing else does: elsewhere one is a minus sign.
        let has_only_dashes = !text.contains(is_punctuation);
        let separates =
            |c| is_punctuation(c) || c == '<' || c == '>' || c == '-' && has_only_dashes;
        let fields = text.split(separates).filter(|field| !matches!(*field, "" | "-"));

        let mut numbers = Vec::new();
        for field in fields {
            numbers.push(field.parse::<u8>().map_err(|_| PositionError::NotACount {
                place: numbers.len() + 1,
                found: field.chars().take(24).collect(),
            })?);
        }
        // A literal that has lost a number must not pass for another kind of board.
        let is_literal = text.starts_with('<') && numbers.first() == Some(&6);
        let (order, counts): (Vec<Hole>, _) = match numbers.len() {
            15 if numbers[0] == 6 => (literal_order().collect(), &numbers[1..]),
            15 => return Err(PositionError::WrongSize(numbers[0])),
            14 if !is_literal => (Hole::all().collect(), &numbers),
            12 if !is_literal => (literal_order().skip(2).collect(), &numbers),
            length => return Err(PositionError::WrongLength(length)),
        };
        let mut holes = [0; 14];
        for (hole, &seeds) in order.iter().zip(counts) {
            holes[hole.index()] = seeds;
        }
        if numbers.len() == 14 {
            return Reading::of_fourteen(holes, turn, stores);
        }
        Self::new(holes, turn).map(Reading::certain)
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
