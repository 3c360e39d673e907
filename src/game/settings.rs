//! What the player's browser remembers of their taste.

use serde::{Deserialize, Serialize};

use super::choices::Choices;
use crate::rules::{Side, keywords};

keywords! {
    /// How fast seeds are sown.
    Speed, "the speed" {
        Slow = "slow",
        #[default]
        Normal = "normal",
        Fast = "fast",
        Instant = "instant",
    }
}

impl Speed {
    /// The milliseconds between one seed and the next.
    pub fn beat(self) -> u32 {
        match self {
            Self::Slow => 320,
            Self::Normal => 190,
            Self::Fast => 95,
            Self::Instant => 0,
        }
    }

    /// The milliseconds that the board rests before each of the computer's moves.
    pub fn pause(self) -> u32 {
        match self {
            Self::Slow => 900,
            Self::Normal => 600,
            Self::Fast => 350,
            Self::Instant => 150,
        }
    }
}

keywords! {
    Theme, "the theme" {
        #[default]
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

/// Stored as they are, so a field's name is a promise. One that is missing has its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub speed: Speed,
    pub sound: bool,
    pub theme: Theme,
    pub preview: bool,
    pub shortcuts: bool,
    pub pit_numbers: bool,
    pub upright: bool,
    /// Two people on one device sit opposite each other.
    pub face_to_face: bool,
    pub offer_lesson: bool,
    /// Whether the browser has been asked to keep the record.
    pub asked_to_keep: bool,
    /// Who starts the next game by link, if the players take turns.
    pub due_by_link: Side,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            sound: false,
            theme: Theme::default(),
            preview: true,
            shortcuts: true,
            pit_numbers: false,
            upright: false,
            face_to_face: false,
            offer_lesson: true,
            asked_to_keep: false,
            due_by_link: Side::South,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub preferences: Preferences,
    /// The choices of the last game on the play page.
    pub here: Choices,
    /// The choices of the last game by link.
    pub by_link: Choices,
}
