//! Master's opening books: the positions whose proofs cost too much to wait for.

use std::{fmt, str::FromStr};

use super::sorted::line_of;
use crate::rules::{Game, Pit, Position, Rules, Variant};

/// For Master moving first in the standard game.
pub const FIRST: &str = include_str!("book-first.tsv");
/// For Master moving second in the standard game.
const SECOND: &str = include_str!("book-second.tsv");

/// For Master moving first with six seeds. It has wins, but no margins.
pub const SIX_SEEDS: &str = include_str!("book-first-6.tsv");

const WIN: &str = "win";

/// The sorted lines of every book of a variant. The seeds on the board tell them apart.
pub fn all(variant: Variant) -> &'static [&'static str] {
    match variant {
        Variant::Standard => &[
            FIRST,
            SECOND,
            include_str!("book-first-3.tsv"),
            include_str!("book-first-5.tsv"),
            SIX_SEEDS,
        ],
        Variant::EmptyCapture => &[
            include_str!("book-first-empty.tsv"),
            include_str!("book-first-empty-3.tsv"),
            include_str!("book-first-empty-5.tsv"),
        ],
        Variant::NoCapture | Variant::Avalanche => &[],
    }
}

/// One line of a book: the position with South to move, its margin, and pits that reach it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookEntry {
    pub position: Position,
    /// `None`, written `win`, for a win whose size would cost too much to prove.
    pub margin: Option<i32>,
    pub pits: Vec<Pit>,
}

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

/// The entry is given with South to move.
pub fn find(position: &Position, variant: Variant) -> Option<BookEntry> {
    let line = all(variant).iter().find_map(|book| line_of(book, position))?;
    Some(line.parse().expect("the shipped books are tested"))
}

/// Whether Master, moving first from the usual start, is proven to win against every line.
///
/// The page asks this, and must not download the books for it. A test keeps the two in step.
pub fn is_unbeatable_under(rules: Rules) -> bool {
    matches!(
        (rules.variant(), rules.seeds.count()),
        (Variant::Standard, 3..=6) | (Variant::EmptyCapture, 3..=5)
    )
}

/// Whether the side to move has a book, and has followed it for as long as it had moves. Then a
/// proof is known to be within reach.
pub fn covers(game: &Game) -> bool {
    let rules = game.rules();
    let mover = game.position().mover();
    let has_book =
        if mover == rules.first { is_unbeatable_under(rules) } else { rules.are_standard() };
    let own_moves = game.history().filter(|played| played.side == mover);
    has_book
        && !game.is_set_up()
        && own_moves
            .map_while(|played| Some((played.pit, find(&played.before, game.variant())?)))
            .all(|(pit, entry)| entry.pits.contains(&pit))
}
