//! The data files that the worker fetches when a game needs them.

use super::packed;
use crate::rules::{Game, Variant};

/// One of the engine's data files. The standard weights are not listed,
/// because every build has them compiled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DataFile {
    Atlas,
    SixSeeds,
    BookFirst,
    BookSecond,
    BookFirst3,
    BookFirst5,
    BookFirst6,
    BookFirstEmpty,
    BookFirstEmpty3,
    BookFirstEmpty5,
    EmptyWeights,
    NoCaptureWeights,
    NoCaptureGuide,
}

/// The contents of a data file, as they are kept in the repository.
pub enum Source {
    /// Sorted lines, each a position of this variant and some fields, with tabs between.
    Table(Variant, &'static str),
    Weights(&'static [u8]),
}

impl DataFile {
    /// The weights for a variant, other than the standard ones.
    pub fn weights(variant: Variant) -> &'static [Self] {
        match variant {
            Variant::Standard | Variant::Avalanche | Variant::Oware => &[],
            Variant::EmptyCapture => &[Self::EmptyWeights],
            Variant::NoCapture => &[Self::NoCaptureWeights, Self::NoCaptureGuide],
        }
    }

    /// Master's books for the games of a variant that have this many seeds in all.
    pub fn books(variant: Variant, total_seeds: u8) -> &'static [Self] {
        match (variant, total_seeds) {
            (Variant::Standard, 36) => &[Self::BookFirst3],
            (Variant::Standard, 48) => &[Self::BookFirst, Self::BookSecond],
            (Variant::Standard, 60) => &[Self::BookFirst5],
            (Variant::Standard, 72) => &[Self::BookFirst6],
            (Variant::EmptyCapture, 36) => &[Self::BookFirstEmpty3],
            (Variant::EmptyCapture, 48) => &[Self::BookFirstEmpty],
            (Variant::EmptyCapture, 60) => &[Self::BookFirstEmpty5],
            _ => &[],
        }
    }

    /// Every file that a search in this game can use.
    pub fn for_game(game: &Game) -> Vec<Self> {
        let (variant, total_seeds) = (game.variant(), game.position().total_seeds());
        let proofs: &[Self] = match (variant, total_seeds) {
            (Variant::Standard, 48) => &[Self::Atlas],
            (Variant::Standard, 72) => &[Self::SixSeeds],
            _ => &[],
        };
        [Self::books(variant, total_seeds), Self::weights(variant), proofs].concat()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn has_weights(self) -> bool {
        matches!(self, Self::EmptyWeights | Self::NoCaptureWeights | Self::NoCaptureGuide)
    }

    /// The worker must not call this, or every file would be compiled into it.
    pub fn source(self) -> Source {
        let standard = |lines| Source::Table(Variant::Standard, lines);
        let empty_capture = |lines| Source::Table(Variant::EmptyCapture, lines);
        match self {
            Self::Atlas => standard(include_str!("atlas.tsv")),
            Self::SixSeeds => standard(include_str!("six-seeds.tsv")),
            Self::BookFirst => standard(include_str!("book-first.tsv")),
            Self::BookSecond => standard(include_str!("book-second.tsv")),
            Self::BookFirst3 => standard(include_str!("book-first-3.tsv")),
            Self::BookFirst5 => standard(include_str!("book-first-5.tsv")),
            Self::BookFirst6 => standard(include_str!("book-first-6.tsv")),
            Self::BookFirstEmpty => empty_capture(include_str!("book-first-empty.tsv")),
            Self::BookFirstEmpty3 => empty_capture(include_str!("book-first-empty-3.tsv")),
            Self::BookFirstEmpty5 => empty_capture(include_str!("book-first-empty-5.tsv")),
            Self::EmptyWeights => Source::Weights(include_bytes!("empty.weights")),
            Self::NoCaptureWeights => Source::Weights(include_bytes!("no-capture.weights")),
            Self::NoCaptureGuide => Source::Weights(include_bytes!("no-capture-guide.weights")),
        }
    }

    /// The lines of a table. It is empty for weights.
    pub fn lines(self) -> &'static str {
        match self.source() {
            Source::Table(_, lines) => lines,
            Source::Weights(_) => "",
        }
    }

    /// The bytes that the worker downloads.
    pub fn pack(self) -> Vec<u8> {
        match self.source() {
            Source::Table(variant, lines) => packed::pack(lines, variant),
            Source::Weights(bytes) => postcard::to_allocvec(bytes).expect("plain data"),
        }
    }
}
