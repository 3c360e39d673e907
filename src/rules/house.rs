use super::{Side, Variant};

/// A word that is not one of an option's values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{option} must be {expected}, not “{found}”")]
pub struct OptionError {
    option: &'static str,
    expected: String,
    found: String,
}

impl OptionError {
    pub(crate) fn new(option: &'static str, words: &[&str], found: &str) -> Self {
        let expected = match words {
            [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            _ => words.join(", "),
        };
        Self { option, expected, found: found.chars().take(24).collect() }
    }
}

/// Declares an option whose values are written as the same words in flags, links and saved data.
macro_rules! keywords {
    ($(#[$meta:meta])* $name:ident, $what:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $name {
            /// Every value, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The word that flags, links and saved data use for this value.
            pub const fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::rules::OptionError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.iter().find(|it| it.word().eq_ignore_ascii_case(text.trim()));
                found.copied().ok_or_else(|| Self::Err::new($what, &[$($word),+], text))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.word())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.word())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                String::deserialize(reader)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use keywords;

keywords! {
    /// What a last seed that lands alone in the mover's row does.
    #[non_exhaustive]
    Capture, "capture" {
        /// It is stored only together with seeds from the pit across.
        #[default]
        Standard = "standard",
        /// It is stored even with nothing across.
        Empty = "empty",
        /// It stays where it is.
        None = "none",
    }
}

keywords! {
    /// What a last seed that lands among other seeds does.
    #[non_exhaustive]
    Sowing, "sowing" {
        /// The move ends.
        #[default]
        Single = "single",
        /// That whole pit is lifted, in either row, and the sowing goes on from there.
        Avalanche = "avalanche",
    }
}

/// How many seeds each pit starts with, from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seeds(u8);

impl Seeds {
    /// Four seeds a pit.
    pub const STANDARD: Self = Self(4);

    /// `None` unless `count` is from 1 to 6.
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
        seeds.ok_or_else(|| OptionError::new("seeds", &["a number from 1 to 6"], text))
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
    /// What a landing in an empty pit does.
    pub capture: Capture,
    /// Who moves first.
    pub first: Side,
    sowing: Sowing,
}

impl Rules {
    /// Four seeds a pit, standard capture, South first.
    pub const STANDARD: Self = Self::new(Seeds::STANDARD, Capture::Standard, Side::South);

    /// Rules with single sowing. Every combination is a valid game.
    pub const fn new(seeds: Seeds, capture: Capture, first: Side) -> Self {
        Self { seeds, capture, first, sowing: Sowing::Single }
    }

    /// The rules of any variant.
    pub const fn of(seeds: Seeds, variant: Variant, first: Side) -> Self {
        Self { seeds, capture: variant.capture(), first, sowing: variant.sowing() }
    }

    /// How a move is played.
    pub fn variant(self) -> Variant {
        match self.sowing {
            Sowing::Single => self.capture.into(),
            Sowing::Avalanche => Variant::Avalanche,
        }
    }

    /// Whether these are the standard rules, whoever moves first.
    pub(crate) fn are_standard(self) -> bool {
        self == Self { first: self.first, ..Self::STANDARD }
    }
}
