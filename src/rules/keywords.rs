//! Enums whose values are written as words, and the error for a word that is not one of them.

/// The error for a word that is not one of an option's values. Its message lists the valid ones.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{option} must be {}, not “{found}”", any_of(words))]
pub struct OptionError {
    option: &'static str,
    words: &'static [&'static str],
    found: String,
}

impl OptionError {
    pub(crate) fn new(option: &'static str, words: &'static [&'static str], found: &str) -> Self {
        Self { option, words, found: found.chars().take(24).collect() }
    }

    /// Returns the index of `text` in `words`, whatever its case, or else the error for it.
    pub(crate) fn unless_listed(
        option: &'static str,
        words: &'static [&'static str],
        text: &str,
    ) -> Result<usize, Self> {
        let index = words.iter().position(|word| word.eq_ignore_ascii_case(text.trim()));
        index.ok_or_else(|| Self::new(option, words, text))
    }

    pub(crate) fn words(&self) -> &[&str] {
        self.words
    }

    pub(crate) fn found(&self) -> &str {
        &self.found
    }
}

fn any_of(words: &[&str]) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.join(", "),
    }
}

/// Declares an enum whose values are written as the same words in flags, links and stored data.
///
/// `strum` derives the lists of values and words. This adds the conversion to text by those lists,
/// serde support, and a parser whose error names the option (`$what`) and its valid words.
macro_rules! keywords {
    ($(#[$meta:meta])* $name:ident, $what:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(strum::VariantArray, strum::VariantNames)]
        pub enum $name {
            $($(#[$variant_meta])* #[strum(serialize = $word)] $variant,)+
        }

        impl $name {
            /// Every value, in order.
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            /// The word that flags, links and stored data use for this value.
            pub const fn word(self) -> &'static str {
                <Self as strum::VariantNames>::VARIANTS[self as usize]
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::rules::OptionError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let words = <Self as strum::VariantNames>::VARIANTS;
                Self::Err::unless_listed($what, words, text).map(|index| Self::ALL[index])
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.word())
            }
        }

        impl From<$name> for &'static str {
            fn from(value: $name) -> Self {
                value.word()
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
