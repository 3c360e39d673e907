//! The variants of the games, which differ in how seeds are sown and captured.

use super::{GameType, keywords};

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

/// The rules of play: a game and, in Kalah, a valid combination of a sowing and a capture rule.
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
    /// Oware, by the abapa rules. It has no house rules for sowing or capture.
    Oware,
}

/// The reason why a sowing rule and a capture rule cannot be combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// Avalanche was combined with this capture rule.
    #[error("avalanche has no captures, so it cannot be played with {0} capture")]
    AvalancheWithCapture(Capture),
    /// One of Kalah's house rules was asked for in this other game.
    #[error("{0} has its own rules for sowing and capture, which cannot be changed")]
    KalahOnly(GameType),
}

impl Variant {
    /// Every variant, in order.
    pub const ALL: &[Self] =
        &[Self::Standard, Self::EmptyCapture, Self::NoCapture, Self::Avalanche, Self::Oware];

    /// Like [`Variant::new`], for any game. Only Kalah accepts rules other than the defaults.
    pub fn of(
        game: GameType,
        sowing: Sowing,
        capture: Option<Capture>,
    ) -> Result<Self, VariantError> {
        match (game, Self::new(sowing, capture)) {
            (GameType::Kalah, variant) => variant,
            (_, Ok(Self::Standard)) => Ok(game.usual_variant()),
            _ => Err(VariantError::KalahOnly(game)),
        }
    }

    /// Combines two rules of Kalah. If `capture` is `None`, single sowing gets standard capture and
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

    /// The game that this is a variant of.
    pub const fn game_type(self) -> GameType {
        match self {
            Self::Standard | Self::EmptyCapture | Self::NoCapture | Self::Avalanche => {
                GameType::Kalah
            }
            Self::Oware => GameType::Oware,
        }
    }

    /// The capture rule. Outside Kalah it is the default, which stands for the game's own rule.
    pub const fn capture(self) -> Capture {
        match self {
            Self::Standard | Self::Oware => Capture::Standard,
            Self::EmptyCapture => Capture::Empty,
            Self::NoCapture | Self::Avalanche => Capture::None,
        }
    }

    /// The sowing rule.
    pub const fn sowing(self) -> Sowing {
        match self {
            Self::Standard | Self::EmptyCapture | Self::NoCapture | Self::Oware => Sowing::Single,
            Self::Avalanche => Sowing::Avalanche,
        }
    }
}
