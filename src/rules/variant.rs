//! The variants of the game, which differ in how seeds are sown and captured.

use super::keywords;

keywords! {
    /// The capture rule: what happens when the last seed lands in an empty pit of the mover's row.
    #[non_exhaustive]
    Capture, "capture" {
        /// The seed and the seeds across from it are stored, unless the pit across is empty.
        #[default]
        Standard = "standard",
        /// The seed is stored even if the pit across is empty.
        Empty = "empty",
        /// The seed stays in the pit.
        None = "none",
    }
}

keywords! {
    /// The sowing rule: what happens when the last seed lands in an occupied pit.
    #[non_exhaustive]
    Sowing, "sowing" {
        /// The move ends.
        #[default]
        Single = "single",
        /// All the seeds of that pit, in either row, are picked up and sowing continues.
        Avalanche = "avalanche",
    }
}

/// A valid combination of a sowing rule and a capture rule.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
#[non_exhaustive]
pub enum Variant {
    /// Single sowing and standard capture.
    #[default]
    Standard,
    /// Single sowing, and a capturing seed is stored even if the pit across is empty.
    EmptyCapture,
    /// Single sowing, and nothing is ever captured.
    NoCapture,
    /// A last seed that lands in an occupied pit picks up its seeds, and sowing continues. Nothing
    /// is captured.
    Avalanche,
}

/// The reason why a sowing rule and a capture rule cannot be combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// Avalanche was combined with this capture rule.
    #[error("avalanche has no captures, so it cannot be played with {0} capture")]
    AvalancheWithCapture(Capture),
}

impl Variant {
    /// Every variant, in order.
    pub const ALL: &[Self] =
        &[Self::Standard, Self::EmptyCapture, Self::NoCapture, Self::Avalanche];

    /// Combines two rules. If `capture` is `None`, single sowing gets standard capture and
    /// avalanche gets no capture.
    pub fn new(sowing: Sowing, capture: Option<Capture>) -> Result<Self, VariantError> {
        match (sowing, capture) {
            (Sowing::Single, capture) => Ok(Self::single_sowing(capture.unwrap_or_default())),
            (Sowing::Avalanche, None | Some(Capture::None)) => Ok(Self::Avalanche),
            (Sowing::Avalanche, Some(capture)) => Err(VariantError::AvalancheWithCapture(capture)),
        }
    }

    /// This is not `From<Capture>`, because a capture rule alone does not say how seeds are sown.
    pub(crate) fn single_sowing(capture: Capture) -> Self {
        match capture {
            Capture::Standard => Self::Standard,
            Capture::Empty => Self::EmptyCapture,
            Capture::None => Self::NoCapture,
        }
    }

    /// The capture rule.
    pub const fn capture(self) -> Capture {
        match self {
            Self::Standard => Capture::Standard,
            Self::EmptyCapture => Capture::Empty,
            Self::NoCapture | Self::Avalanche => Capture::None,
        }
    }

    /// The sowing rule.
    pub const fn sowing(self) -> Sowing {
        match self {
            Self::Standard | Self::EmptyCapture | Self::NoCapture => Sowing::Single,
            Self::Avalanche => Sowing::Avalanche,
        }
    }
}
