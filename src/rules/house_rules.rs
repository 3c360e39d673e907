//! House rules: the number of seeds, the variant and who moves first.

use super::{GameType, OptionError, Side, Variant};

/// The number of seeds that each pit starts with, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seeds(u8);

impl Seeds {
    /// Four seeds a pit.
    pub const STANDARD: Self = Self(4);

    /// Returns `None` unless `count` is from 1 to 6.
    pub const fn new(count: u8) -> Option<Self> {
        if matches!(count, 1..=6) { Some(Self(count)) } else { None }
    }

    /// The number of seeds.
    pub const fn count(self) -> u8 {
        self.0
    }
}

impl std::str::FromStr for Seeds {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let seeds = text.trim().parse().ok().and_then(Self::new);
        seeds.ok_or_else(|| OptionError::new("seeds", &["1", "2", "3", "4", "5", "6"], text))
    }
}

impl std::fmt::Display for Seeds {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// The house rules of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// Seeds in each pit at the start.
    pub seeds: Seeds,
    /// Who moves first.
    pub first: Side,
    variant: Variant,
}

impl Rules {
    /// Four seeds a pit, standard capture, South first.
    pub const STANDARD: Self = Self::of(Seeds::STANDARD, Variant::Standard, Side::South);

    /// Creates a set of rules. Every combination of the arguments is valid.
    pub const fn of(seeds: Seeds, variant: Variant, first: Side) -> Self {
        Self { seeds, first, variant }
    }

    /// The game, with its sowing and capture rules.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// A game's usual rules, with South first.
    pub const fn usual(game: GameType) -> Self {
        Self::of(Seeds::STANDARD, game.usual_variant(), Side::South)
    }

    /// Whether these are Kalah's standard rules, whoever moves first.
    pub(crate) fn are_standard(self) -> bool {
        self == Self { first: self.first, ..Self::STANDARD }
    }
}
