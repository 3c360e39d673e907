//! Positions as `<6,S,N,s1,…,s6,n1,…,n6>`, with a trailing `n` when North is to move.

use std::{fmt, str::FromStr};

use super::{
    Hole, Layout, Position, Reading, Side, Stores,
    drawn::{Drawing, Likeness},
};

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

impl FromStr for Position {
    type Err = PositionError;

    /// Reads the literal, or 14 numbers in the order of [`Hole::index`], or the 12 pits alone.
    /// Fourteen numbers that are the start of a game with each store first are read as that.
    /// Lines that draw a board, with the far row on top, are read as drawn.
    fn from_str(text: &str) -> Result<Self, PositionError> {
        Ok(Self::read(text, None)?.position)
    }
}

impl Position {
    /// As [`FromStr`] does, unless `stores` says where 14 plain numbers have them.
    #[doc(hidden)]
    pub fn read(text: &str, stores: Option<Stores>) -> Result<Reading, PositionError> {
        let text = super::in_ascii(text);
        let drawing = Drawing::read(&text);
        let text = text.trim_matches(is_punctuation);
        // The letter must stand alone: a drawing may end with a label, such as "Ann".
        let (text, turn) = match text.strip_suffix(['n', 'N']) {
            Some(board) if !board.ends_with(char::is_alphabetic) => (board, Side::North),
            _ => (text, Side::South),
        };
        let Some(Drawing { holes, plain_list, likeness }) = drawing else {
            return Ok(Reading::choose(&read_list(text, turn, stores)?));
        };
        let drawn = vec![(Layout::Drawn, Self::new(holes, turn)?)];
        let mut listed = read_list(&plain_list, turn, stores);
        if let (Likeness::RatherAList(Stores::First), Ok(layouts)) = (likeness, &mut listed) {
            layouts.reverse();
        }
        Ok(Reading::choose(&match likeness {
            Likeness::OnlyADrawing => drawn,
            Likeness::RatherADrawing => [drawn, listed.unwrap_or_default()].concat(),
            Likeness::RatherAList(_) => [listed?, drawn].concat(),
        }))
    }
}

/// What a list of numbers is in each layout that it may have, the likeliest first.
fn read_list(
    text: &str,
    turn: Side,
    stores: Option<Stores>,
) -> Result<Vec<(Layout, Position)>, PositionError> {
    // Dashes separate only where nothing else does: elsewhere one is a minus sign.
    let has_only_dashes = !text.contains(is_punctuation);
    let separates = |c| is_punctuation(c) || c == '<' || c == '>' || c == '-' && has_only_dashes;
    let fields = text.split(separates).filter(|field| !field.trim_matches('-').is_empty());

    let mut numbers = Vec::new();
    for field in fields {
        numbers.push(field.parse::<u8>().map_err(|_| PositionError::NotACount {
            place: numbers.len() + 1,
            found: field.chars().take(24).collect(),
        })?);
    }
    let place = |order: Vec<Hole>, counts: &[u8]| {
        let mut holes = [0; 14];
        for (hole, &seeds) in order.iter().zip(counts) {
            holes[hole.index()] = seeds;
        }
        Position::new(holes, turn)
    };
    let with_stores = |stores: Stores| {
        let mut order = Vec::from_iter(Hole::all());
        for side in order.chunks_mut(7).filter(|_| stores == Stores::First) {
            side.rotate_right(1);
        }
        Ok((Layout::List(stores), place(order, &numbers)?))
    };
    // A literal that has lost a number must not pass for another kind of board.
    let is_literal = text.starts_with('<') && numbers.first() == Some(&6);
    Ok(match (numbers.len(), stores) {
        (15, _) if numbers[0] != 6 => return Err(PositionError::WrongSize(numbers[0])),
        (15, _) => {
            vec![(Layout::List(Stores::First), place(literal_order().collect(), &numbers[1..])?)]
        }
        (14, Some(stores)) if !is_literal => vec![with_stores(stores)?],
        (14, None) if !is_literal => vec![with_stores(Stores::Last)?, with_stores(Stores::First)?],
        (12, _) if !is_literal => {
            vec![(Layout::PitsAlone, place(literal_order().skip(2).collect(), &numbers)?)]
        }
        (length, _) => return Err(PositionError::WrongLength(length)),
    })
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
