//! The player's settings.

use serde::{Deserialize, Serialize};

use super::{choices::Choices, face::Face, seed_set::SeedSet};
use crate::rules::{GameType, Side, keywords};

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
    /// The light or dark theme, or whichever the system prefers.
    ColourScheme, "the theme" {
        #[default]
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

/// The options in the menu, and a few remembered choices. The field names are the stored format,
/// so they must not change. A field that is missing from storage gets its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub speed: Speed,
    pub sound: bool,
    pub theme: ColourScheme,
    /// Pointing at a pit shows where its seeds would land.
    pub preview: bool,
    pub shortcuts: bool,
    pub pit_numbers: bool,
    /// The pits do not show their counts during a game.
    pub hide_counts: bool,
    /// Piles that can be captured are marked, against any opponent.
    pub warnings: bool,
    /// The board is drawn vertically.
    pub upright: bool,
    /// Two people on one device sit opposite each other.
    pub face_to_face: bool,
    pub offer_lesson: bool,
    pub offer_oware_lesson: bool,
    /// Who starts the next remote game, if the players take turns.
    #[serde(rename = "due_by_link")]
    pub next_remote_starter: Side,
    /// The solver was last used for a game of avalanche.
    pub solves_avalanche: bool,
    pub face: Face,
    /// The reactions of a friend in a live game are shown.
    pub reactions: bool,
    pub seed_set: SeedSet,
    /// The offer to install the app has not been made yet.
    pub offer_install: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            sound: true,
            theme: ColourScheme::default(),
            preview: true,
            shortcuts: true,
            pit_numbers: false,
            hide_counts: false,
            warnings: false,
            upright: false,
            face_to_face: false,
            offer_lesson: true,
            offer_oware_lesson: true,
            next_remote_starter: Side::South,
            solves_avalanche: false,
            face: Face::default(),
            reactions: true,
            seed_set: SeedSet::default(),
            offer_install: true,
        }
    }
}

impl Preferences {
    /// The setting for whether the play page offers a game's first lesson.
    pub fn lesson_offer(&mut self, game: GameType) -> &mut bool {
        match game {
            GameType::Kalah => &mut self.offer_lesson,
            GameType::Oware => &mut self.offer_oware_lesson,
        }
    }
}

/// The player's preferences, and what they last chose for a new game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub preferences: Preferences,
    /// The choices of the last game on the play page.
    pub local: Choices,
    /// The choices of the last remote game.
    pub remote: Choices,
}

impl Settings {
    /// The name that the player last gave in a remote game. Whoever invites plays South.
    pub fn own_name(&self) -> &str {
        self.remote.names.of(Side::South)
    }

    pub fn remember_name(&mut self, name: &str) {
        self.remote.names = self.remote.names.with(Side::South, name);
    }

    /// Takes each setting from `other` if it still has its default value here.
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
            offer_oware_lesson: ours.offer_oware_lesson && theirs.offer_oware_lesson,
            next_remote_starter: chosen(
                ours.next_remote_starter,
                usual.next_remote_starter,
                theirs.next_remote_starter,
            ),
            solves_avalanche: chosen(
                ours.solves_avalanche,
                usual.solves_avalanche,
                theirs.solves_avalanche,
            ),
            face: chosen(ours.face, usual.face, theirs.face),
            reactions: chosen(ours.reactions, usual.reactions, theirs.reactions),
            seed_set: chosen(ours.seed_set, usual.seed_set, theirs.seed_set),
            offer_install: chosen(ours.offer_install, usual.offer_install, theirs.offer_install),
        };
        Self {
            preferences,
            local: chosen(self.local, Choices::default(), other.local),
            remote: chosen(self.remote, Choices::default(), other.remote),
        }
    }
}
