//! Parses and prints positions.
//!
//! The printed form, called a literal, is `<6,S,N,s1,…,s6,n1,…,n6>`, with a trailing `n` when North
//! is to move. The parser also accepts plain lists of numbers and text drawings.

use std::{fmt, str::FromStr};

use super::{
    Hole, Layout, Position, PositionError, Reading, Side, Stores, Variant,
    drawing::{Appearance, Drawing},
};

/// Whether `c` is white space, or one of the invisible marks that editors and chat programs add.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// Whether `c` is a separator, a bracket or a quotation mark that may surround a number.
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

    /// Parses a literal, 14 numbers in the order of [`Hole::index`], the 12 pits alone, or a
    /// drawing of the board with the far row on top.
    ///
    /// If 14 numbers make a starting position when each store comes before its row, they are parsed
    /// in that order. Kalah's rules decide whether the game is over.
    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::parse_by(text, Variant::Standard)
    }
}

impl Position {
    /// Parses a position as [`FromStr`] does, but the rules of `variant` decide whether the game is
    /// over.
    pub fn parse_by(text: &str, variant: Variant) -> Result<Self, PositionError> {
        Ok(Self::read(text, None, variant)?.position)
    }

    /// Parses only the numbers of a literal, in the form that this library prints. The page's first
    /// download and the workers read nothing else, and so can do without the other layouts.
    pub(crate) fn parse_literal(text: &str, variant: Variant) -> Result<Self, PositionError> {
        let (board, turn) =
            text.strip_suffix('n').map_or((text, Side::South), |it| (it, Side::North));
        let fields = board.trim_start_matches('<').trim_end_matches('>').split(',');
        literal(&read_counts(fields)?, turn, variant)
    }

    /// Parses a position as [`Position::parse_by`] does, and also reports which layout was assumed. If
    /// `stores` is given, it fixes where the stores are in a list of 14 numbers.
    #[doc(hidden)]
    pub fn read(
        text: &str,
        stores: Option<Stores>,
        variant: Variant,
    ) -> Result<Reading, PositionError> {
        let text = super::normalise_to_ascii(text);
        let drawing = Drawing::read(&text);
        let text = text.trim_matches(is_punctuation);
        // The `n` for North must stand alone, because a drawing may end with a name such as "Ann".
        let (text, turn) = match text.strip_suffix(['n', 'N']) {
            Some(board) if !board.ends_with(char::is_alphabetic) => (board, Side::North),
            _ => (text, Side::South),
        };
        let Some(Drawing { holes, plain_list, appearance }) = drawing else {
            return Ok(Reading::choose(&read_list(text, turn, stores, variant)?));
        };
        let drawn = vec![(Layout::Drawn, Self::new_by(holes, turn, variant)?)];
        let mut listed = read_list(&plain_list, turn, stores, variant);
        if let (Appearance::ProbablyList(Stores::First), Ok(layouts)) = (appearance, &mut listed) {
            layouts.reverse();
        }
        Ok(Reading::choose(&match appearance {
            Appearance::CertainlyDrawing => drawn,
            Appearance::ProbablyDrawing => [drawn, listed.unwrap_or_default()].concat(),
            Appearance::ProbablyList(_) => [listed?, drawn].concat(),
        }))
    }
}

/// Parses a list of numbers in every layout that fits its length, with the likeliest first.
fn read_list(
    text: &str,
    turn: Side,
    stores: Option<Stores>,
    variant: Variant,
) -> Result<Vec<(Layout, Position)>, PositionError> {
    // A dash is a separator only if the text has no other separator. Otherwise it is a minus sign.
    let has_only_dashes = !text.contains(is_punctuation);
    let is_separator = |c| is_punctuation(c) || c == '<' || c == '>' || c == '-' && has_only_dashes;
    let fields = text.split(is_separator).filter(|field| !field.trim_matches('-').is_empty());

    let numbers = read_counts(fields)?;
    let place = |order: Vec<Hole>, counts: &[u8]| place(order, counts, turn, variant);
    let with_stores = |stores: Stores| {
        let mut order = Vec::from_iter(Hole::all());
        for side in order.chunks_mut(7).filter(|_| stores == Stores::First) {
            side.rotate_right(1);
        }
        Ok((Layout::List(stores), place(order, &numbers)?))
    };
    // A literal with a number missing must fail, and not be parsed as a list of 14 or 12 numbers.
    let is_literal = text.starts_with('<') && numbers.first() == Some(&6);
    Ok(match (numbers.len(), stores) {
        (15, _) => vec![(Layout::List(Stores::First), literal(&numbers, turn, variant)?)],
        (14, Some(stores)) if !is_literal => vec![with_stores(stores)?],
        (14, None) if !is_literal => vec![with_stores(Stores::Last)?, with_stores(Stores::First)?],
        (12, _) if !is_literal => {
            vec![(Layout::PitsAlone, place(literal_order().skip(2).collect(), &numbers)?)]
        }
        (length, _) => return Err(PositionError::WrongLength(length)),
    })
}

fn read_counts<'a>(fields: impl Iterator<Item = &'a str>) -> Result<Vec<u8>, PositionError> {
    let count = |(place, field): (usize, &str)| {
        field.parse().map_err(|_| PositionError::NotACount {
            place,
            found: field.chars().take(24).collect(),
        })
    };
    (1..).zip(fields).map(count).collect()
}

fn literal(numbers: &[u8], turn: Side, variant: Variant) -> Result<Position, PositionError> {
    match numbers {
        _ if numbers.len() != 15 => Err(PositionError::WrongLength(numbers.len())),
        [6, counts @ ..] => place(literal_order().collect(), counts, turn, variant),
        _ => Err(PositionError::WrongSize(numbers[0])),
    }
}

/// Puts each count in the hole that has its place in `order`.
fn place(
    order: Vec<Hole>,
    counts: &[u8],
    turn: Side,
    variant: Variant,
) -> Result<Position, PositionError> {
    let mut holes = [0; 14];
    for (hole, &seeds) in order.iter().zip(counts) {
        holes[hole.index()] = seeds;
    }
    Position::new_by(holes, turn, variant)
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
