//! Master's opening book: the standard game's positions whose proofs cost too much to wait for.

use std::{collections::BTreeMap, fmt, str::FromStr, sync::LazyLock};

use crate::rules::{Game, Pit, Position, Side, Variant};

/// For Master moving first.
pub const FIRST: &str = include_str!("data/book-first.tsv");
/// For Master moving second.
pub const SECOND: &str = include_str!("data/book-second.tsv");

/// One line of a book: the position with South to move, its exact margin, and pits that reach it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub position: Position,
    pub margin: i32,
    pub pits: Vec<Pit>,
}

#[derive(Debug, thiserror::Error)]
#[error("not a position, a margin and pits, with tabs between")]
pub struct BadEntry;

impl FromStr for Entry {
    type Err = BadEntry;

    fn from_str(line: &str) -> Result<Self, BadEntry> {
        let read = || {
            let [position, margin, pits] =
                line.trim().split('\t').collect::<Vec<_>>().try_into().ok()?;
            let pits = pits.chars().map(Pit::from_digit).collect::<Option<_>>()?;
            Some(Self { position: position.parse().ok()?, margin: margin.parse().ok()?, pits })
        };
        read().ok_or(BadEntry)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t", self.position, self.margin)?;
        self.pits.iter().try_for_each(|pit| pit.fmt(f))
    }
}

/// The position as the book keeps it.
pub fn from_south(position: &Position) -> Position {
    if position.mover() == Side::South { *position } else { position.mirrored() }
}

pub fn find(position: &Position, variant: Variant) -> Option<&'static Entry> {
    static BOOK: LazyLock<BTreeMap<[u8; 14], Entry>> = LazyLock::new(|| {
        let lines = FIRST.lines().chain(SECOND.lines());
        let entries = lines.map(|line| line.parse::<Entry>().expect("the shipped book is tested"));
        entries.map(|entry| (entry.position.holes(), entry)).collect()
    });
    BOOK.get(&from_south(position).holes()).filter(|_| variant == Variant::Standard)
}

/// Whether the book was made for this game's rules and start.
pub fn applies_to(game: &Game) -> bool {
    game.rules().are_standard() && !game.is_set_up()
}

/// Whether the side to move has followed the book for as long as it had moves. Then a proof is
/// known to be within reach.
pub fn covers(game: &Game) -> bool {
    let own_moves = game.history().filter(|played| Some(played.side) == game.position().to_move());
    applies_to(game)
        && own_moves
            .map_while(|played| Some((played.pit, find(&played.before, Variant::Standard)?)))
            .all(|(pit, entry)| entry.pits.contains(&pit))
}
