//! Master's opening books: its moves in the positions that would take too long to prove during
//! play.

use std::{fmt, str::FromStr};

use super::{file::DataFile, store::EngineData};
use crate::rules::{Game, Pit, Position, Rules, Variant};

const WIN: &str = "win";

/// Returns every book of a variant, each as sorted lines.
pub fn all(variant: Variant) -> Vec<&'static str> {
    let files = (0..=Position::MAX_SEEDS).flat_map(|seeds| DataFile::books(variant, seeds));
    files.map(|file| file.lines()).collect()
}

/// One line of a book: a position with South to move, its margin, and the pits that achieve it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookEntry {
    pub position: Position,
    /// `None` for a win whose exact margin would cost too much to prove. The file has `win`.
    pub margin: Option<i32>,
    pub pits: Vec<Pit>,
}

/// The error for a line that cannot be parsed as a [`BookEntry`].
#[derive(Debug, thiserror::Error)]
#[error("not a position, a margin and pits, with tabs between")]
pub struct BadBookEntry;

impl FromStr for BookEntry {
    type Err = BadBookEntry;

    fn from_str(line: &str) -> Result<Self, BadBookEntry> {
        let read = || {
            let [position, margin, pits] =
                line.trim().split('\t').collect::<Vec<_>>().try_into().ok()?;
            let pits = pits.chars().map(Pit::from_digit).collect::<Option<_>>()?;
            let margin = if margin == WIN { None } else { Some(margin.parse().ok()?) };
            Some(Self { position: position.parse().ok()?, margin, pits })
        };
        read().ok_or(BadBookEntry)
    }
}

impl fmt::Display for BookEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let margin = self.margin.map_or(WIN.to_owned(), |it| it.to_string());
        write!(f, "{}\t{margin}\t", self.position)?;
        self.pits.iter().try_for_each(|pit| pit.fmt(f))
    }
}

/// Looks up a position. The entry's position always has South to move, so it may be mirrored.
pub fn find(data: &EngineData, position: &Position, variant: Variant) -> Option<BookEntry> {
    let books = DataFile::books(variant, position.total_seeds());
    books.iter().find_map(|&book| data.find(book, position))
}

/// Whether Master, moving first from the usual start, is proven to win against every line.
///
/// This is hard-coded so that the page need not download the books. A test checks that it agrees
/// with them.
pub fn is_unbeatable_under(rules: Rules) -> bool {
    matches!(
        (rules.variant(), rules.seeds.count()),
        (Variant::Standard, 3..=6) | (Variant::EmptyCapture, 3..=5)
    )
}

/// Whether the side to move has a book for this game, and played the book's moves until the book
/// ran out. If so, the result is known to be quick to prove.
pub fn covers(data: &EngineData, game: &Game) -> bool {
    let rules = game.rules();
    let mover = game.position().mover();
    let has_book =
        if mover == rules.first { is_unbeatable_under(rules) } else { rules.are_standard() };
    let own_moves = game.history().filter(|played| played.side == mover);
    has_book
        && !game.is_set_up()
        && own_moves
            .map_while(|played| Some((played.pit, find(data, &played.before, game.variant())?)))
            .all(|(pit, entry)| entry.pits.contains(&pit))
}
