use super::keywords;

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

/// How a move is played: one of the combinations of sowing and capture that make sense.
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
    /// A lone last seed is stored even with nothing across.
    EmptyCapture,
    /// Single sowing, and nothing is ever captured.
    NoCapture,
    /// A last seed that lands among others lifts them all and sows on. Nothing is captured.
    Avalanche,
}

/// Why a sowing and a capture rule cannot be played together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// Avalanche was asked for with this capture rule.
    #[error("avalanche has no captures, so it cannot be played with {0} capture")]
    AvalancheWithCapture(Capture),
}

impl Variant {
    /// Every variant, in order.
    pub const ALL: &[Self] =
        &[Self::Standard, Self::EmptyCapture, Self::NoCapture, Self::Avalanche];

    /// Without a capture rule, the sowing's usual one applies.
    pub fn new(sowing: Sowing, capture: Option<Capture>) -> Result<Self, VariantError> {
        match (sowing, capture) {
            (Sowing::Single, capture) => Ok(Self::single_sowing(capture.unwrap_or_default())),
            (Sowing::Avalanche, None | Some(Capture::None)) => Ok(Self::Avalanche),
            (Sowing::Avalanche, Some(capture)) => Err(VariantError::AvalancheWithCapture(capture)),
        }
    }

    /// There is no `From<Capture>`: a capture rule alone does not say how seeds are sown.
    pub(crate) fn single_sowing(capture: Capture) -> Self {
        match capture {
            Capture::Standard => Self::Standard,
            Capture::Empty => Self::EmptyCapture,
            Capture::None => Self::NoCapture,
        }
    }

    /// What a landing in an empty pit does.
    pub const fn capture(self) -> Capture {
        match self {
            Self::Standard => Capture::Standard,
            Self::EmptyCapture => Capture::Empty,
            Self::NoCapture | Self::Avalanche => Capture::None,
        }
    }

    /// What a landing among other seeds does.
    pub const fn sowing(self) -> Sowing {
        match self {
            Self::Standard | Self::EmptyCapture | Self::NoCapture => Sowing::Single,
            Self::Avalanche => Sowing::Avalanche,
        }
    }
}
