//! A board that is being typed in, and so may not be a position yet.

use crate::rules::{Game, Hole, Position, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    /// In the order of [`Hole::index`].
    pub counts: [u8; 14],
    pub to_move: Side,
    pub variant: Variant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooManySeeds,
    EmptyRow,
}

/// What a field's text comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typed {
    pub count: u8,
    pub entry: Entry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Blank,
    /// A second digit may follow.
    MayGrow,
    LikelyToGrow,
    Complete,
}

impl Typed {
    /// A pit seldom holds 20 seeds, so it waits for such a count only if it `was_picked` by hand.
    pub fn read(text: &str, hole: Hole, was_picked: bool) -> Self {
        let digits: Vec<u8> = text.bytes().filter(u8::is_ascii_digit).take(2).collect();
        let count = digits.iter().fold(0, |count, digit| 10 * count + (digit - b'0'));
        let is_roomy = was_picked || matches!(hole, Hole::Store(_));
        let entry = match digits.len() {
            0 => Entry::Blank,
            1 if is_roomy && (1..=4).contains(&count) => Entry::LikelyToGrow,
            1 if count == 1 => Entry::MayGrow,
            _ => Entry::Complete,
        };
        Self { count, entry }
    }
}

impl Draft {
    pub fn of(game: &Game) -> Self {
        let position = game.position();
        Self { counts: position.holes(), to_move: position.mover(), variant: game.variant() }
    }

    pub fn total(&self) -> u32 {
        self.counts.iter().map(|&count| u32::from(count)).sum()
    }

    pub fn game(&self) -> Result<Game, Flaw> {
        let position = Position::new(self.counts, self.to_move).map_err(|_| Flaw::TooManySeeds)?;
        if position.is_over() {
            Err(Flaw::EmptyRow)
        } else {
            Ok(Game::set_up(position, self.variant))
        }
    }
}

/// The game under another variant if its moves still lead to the same position, and otherwise
/// that position alone.
pub fn with_variant(game: &Game, variant: Variant) -> Game {
    let replayed = Game::set_up(game.start(), variant).then(game.pits());
    if replayed.position() == game.position() {
        replayed
    } else {
        Game::set_up(game.position(), variant)
    }
}
