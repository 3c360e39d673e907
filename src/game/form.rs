//! The serialised form of a [`Game`], which storage, backups and the worker's messages all use.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::rules::{
    Capture, Game, GameType, MovesError, OptionError, Position, PositionError, Rules, Side, Sowing,
    Variant, VariantError,
};

/// A game as plain fields: its rules, its start and its moves.
#[derive(Serialize, Deserialize)]
pub(crate) struct GameForm {
    pub seeds: u8,
    pub capture: Capture,
    #[serde(default)]
    pub sowing: Sowing,
    pub first: Side,
    /// Empty for the usual start.
    #[serde(default)]
    pub start: String,
    pub moves: String,
    #[serde(default)]
    pub game: GameType,
}

/// The reason why stored or linked rules, start and moves are not a valid game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGame {
    #[error(transparent)]
    Option(#[from] OptionError),
    #[error(transparent)]
    Variant(#[from] VariantError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Moves(#[from] MovesError),
}

impl From<&Game> for GameForm {
    fn from(game: &Game) -> Self {
        let Rules { seeds, first, .. } = game.rules();
        Self {
            seeds: seeds.count(),
            capture: game.variant().capture(),
            sowing: game.variant().sowing(),
            first,
            start: if game.is_set_up() { game.start().to_string() } else { String::new() },
            moves: game.notation(),
            game: game.game_type(),
        }
    }
}

/// Replays the moves, so that only a legal game can be read.
impl TryFrom<GameForm> for Game {
    type Error = BadGame;

    fn try_from(form: GameForm) -> Result<Self, BadGame> {
        let variant = Variant::of(form.game, form.sowing, Some(form.capture))?;
        let game = match form.start.as_str() {
            "" => Self::new(Rules::of(form.seeds.to_string().parse()?, variant, form.first)),
            start => Self::set_up(Position::parse_literal(start, variant)?, variant),
        };
        Ok(game.with_digits(&form.moves)?)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GameForm::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        GameForm::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
    }
}
