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
    ColourScheme, "the theme" {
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
    pub theme: ColourScheme,
    pub preview: bool,
    pub shortcuts: bool,
    pub pit_numbers: bool,
    /// The pits do not show their counts during a game.
    pub hide_counts: bool,
    /// Piles that can be captured are marked, against any opponent.
    pub warnings: bool,
    pub upright: bool,
    /// Two people on one device sit opposite each other.
    pub face_to_face: bool,
    pub offer_lesson: bool,
    /// Who starts the next game by link, if the players take turns.
    pub due_by_link: Side,
    /// The solver was last used for a game of avalanche.
    pub solves_avalanche: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            sound: false,
            theme: ColourScheme::default(),
            preview: true,
            shortcuts: true,
            pit_numbers: false,
            hide_counts: false,
            warnings: false,
            upright: false,
            face_to_face: false,
            offer_lesson: true,
            due_by_link: Side::South,
            solves_avalanche: false,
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

impl Settings {
    /// These settings, with `other`'s wherever nothing but the default has been chosen.
    pub(crate) fn or(self, other: Self) -> Self {
        fn chosen<T: PartialEq>(ours: T, usual: T, theirs: T) -> T {
            if ours == usual { theirs } else { ours }
        }

        let [ours, usual, theirs] = [self.preferences, Preferences::default(), other.preferences];
        let preferences = Preferences {
            speed: chosen(ours.speed, usual.speed, theirs.speed),
            sound: chosen(ours.sound, usual.sound, theirs.sound),
            theme: chosen(ours.theme, usual.theme, theirs.theme),
            preview: chosen(ours.preview, usual.preview, theirs.preview),
            shortcuts: chosen(ours.shortcuts, usual.shortcuts, theirs.shortcuts),
            pit_numbers: chosen(ours.pit_numbers, usual.pit_numbers, theirs.pit_numbers),
            hide_counts: chosen(ours.hide_counts, usual.hide_counts, theirs.hide_counts),
            warnings: chosen(ours.warnings, usual.warnings, theirs.warnings),
            upright: chosen(ours.upright, usual.upright, theirs.upright),
            face_to_face: chosen(ours.face_to_face, usual.face_to_face, theirs.face_to_face),
            offer_lesson: chosen(ours.offer_lesson, usual.offer_lesson, theirs.offer_lesson),
            due_by_link: chosen(ours.due_by_link, usual.due_by_link, theirs.due_by_link),
            solves_avalanche: chosen(
                ours.solves_avalanche,
                usual.solves_avalanche,
                theirs.solves_avalanche,
            ),
        };
        Self {
            preferences,
            here: chosen(self.here, Choices::default(), other.here),
            by_link: chosen(self.by_link, Choices::default(), other.by_link),
        }
    }
}
