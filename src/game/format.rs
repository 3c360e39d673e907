//! How things are written in browser storage and in backups. `docs/formats.md` describes each.
//!
//! These shapes are a promise: what one release wrote, every later one reads.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    session::{Names, Opponent, Session, Time},
    settings::Settings,
};
use crate::rules::{Game, Rules, Seeds, Side};

pub const VERSION: u32 = 1;
/// The end of the year 9999. A later date is damage.
const LAST_TIME: Time = 253_402_300_799_999;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it was saved by a newer version of Mancala (format {0})")]
    Newer(u32),
    #[error("{0}")]
    Damaged(String),
}

pub fn damaged(cause: impl Display) -> Unreadable {
    Unreadable::Damaged(cause.to_string().trim_end_matches('.').to_owned())
}

/// Something with a versioned JSON form.
pub trait Saved: Sized {
    fn write(&self) -> String;
    fn read(json: &str) -> Result<Self, Unreadable>;
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

/// This reader knows no floating point, which makes the page's download a good deal smaller.
fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    serde_json_wasm::from_str(json).map_err(damaged)
}

/// To be asked first, because a newer format may have any shape.
pub fn check_version(json: &str) -> Result<(), Unreadable> {
    match parse::<Versioned>(json)?.version {
        VERSION => Ok(()),
        0 => Err(damaged("there is no format 0")),
        newer => Err(Unreadable::Newer(newer)),
    }
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, Unreadable> {
    check_version(json).and_then(|()| parse(json))
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json_wasm::to_string(value).unwrap_or_default()
}

fn word<T: FromStr<Err: Display>>(text: &str) -> Result<T, Unreadable> {
    text.parse().map_err(damaged)
}

fn seeds(count: u8) -> Result<Seeds, Unreadable> {
    Seeds::new(count).map_or_else(|| word(&count.to_string()), Ok)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    version: u32,
    id: String,
    opponent: String,
    seeds: u8,
    capture: String,
    first: String,
    #[serde(default, skip_serializing_if = "is_default")]
    start: String,
    moves: String,
    score: [u8; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    south: String,
    #[serde(default, skip_serializing_if = "is_default")]
    north: String,
    #[serde(default, skip_serializing_if = "is_default")]
    practice_from: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    hint: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    undo: bool,
    #[serde(default)]
    revision: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    ended: Option<Time>,
}

fn score(game: &Game) -> [u8; 2] {
    [Side::South, Side::North].map(|side| game.position().store(side))
}

impl Saved for Session {
    fn write(&self) -> String {
        let (game, rules) = (&self.game, self.game.rules());
        to_json(&SavedGame {
            version: VERSION,
            id: self.id.to_string(),
            opponent: match self.opponent {
                Opponent::Computer(level) => level.word(),
                Opponent::Beside => "beside",
                Opponent::ByLink(Side::South) => "link-south",
                Opponent::ByLink(Side::North) => "link-north",
            }
            .into(),
            seeds: rules.seeds.count(),
            capture: rules.capture.word().into(),
            first: rules.first.word().into(),
            start: if game.is_set_up() { game.start().to_string() } else { String::new() },
            moves: game.notation(),
            score: score(game),
            south: self.names.of(Side::South).into(),
            north: self.names.of(Side::North).into(),
            practice_from: self.practice_from.map(|moves| moves as u32),
            hint: self.used_hint,
            undo: self.used_undo,
            revision: self.revision,
            ended: self.ended,
        })
    }

    /// Replays the moves, so a game that reads is a legal one with the score that it claims.
    fn read(json: &str) -> Result<Self, Unreadable> {
        let saved: SavedGame = from_json(json)?;
        let rules = Rules::new(seeds(saved.seeds)?, word(&saved.capture)?, word(&saved.first)?);
        let game = match saved.start.as_str() {
            "" => Game::new(rules),
            start => Game::from_position(word(start)?, rules.capture),
        };
        let game = game.with_moves(&saved.moves).map_err(damaged)?;
        let fault = match saved.ended {
            _ if saved.score != score(&game) => {
                Some("its score is not the one that its moves give")
            }
            Some(_) if !game.position().is_over() => Some("its moves stop before the end"),
            Some(time) if time > LAST_TIME => Some("its date is impossible"),
            None if game.position().is_over() => Some("it has no date"),
            _ => None,
        };
        if let Some(fault) = fault {
            return Err(damaged(fault));
        }
        let opponent = match saved.opponent.as_str() {
            "beside" => Opponent::Beside,
            "link-south" => Opponent::ByLink(Side::South),
            "link-north" => Opponent::ByLink(Side::North),
            level => Opponent::Computer(word(level)?),
        };
        let practice_from = saved.practice_from.or(game.is_set_up().then_some(0));
        Ok(Self {
            id: word(&saved.id)?,
            game,
            opponent,
            names: Names::new(&saved.south, &saved.north),
            practice_from: practice_from.map(|moves| moves as usize),
            used_hint: saved.hint,
            used_undo: saved.undo,
            revision: saved.revision,
            ended: saved.ended,
        })
    }
}

#[derive(Serialize, Deserialize)]
struct SavedSettings {
    version: u32,
    mode: String,
    level: String,
    starter: String,
    seeds: u8,
    capture: String,
    south: String,
    north: String,
    speed: String,
    sound: bool,
    theme: String,
    preview: bool,
    shortcuts: bool,
    offer_lesson: bool,
}

impl Saved for Settings {
    fn write(&self) -> String {
        to_json(&SavedSettings {
            version: VERSION,
            mode: self.mode.word().into(),
            level: self.level.word().into(),
            starter: self.starter.word().into(),
            seeds: self.seeds.count(),
            capture: self.capture.word().into(),
            south: self.names.of(Side::South).into(),
            north: self.names.of(Side::North).into(),
            speed: self.speed.word().into(),
            sound: self.sound,
            theme: self.theme.word().into(),
            preview: self.preview,
            shortcuts: self.shortcuts,
            offer_lesson: self.offer_lesson,
        })
    }

    fn read(json: &str) -> Result<Self, Unreadable> {
        let saved: SavedSettings = from_json(json)?;
        Ok(Self {
            mode: word(&saved.mode)?,
            level: word(&saved.level)?,
            starter: word(&saved.starter)?,
            seeds: seeds(saved.seeds)?,
            capture: word(&saved.capture)?,
            names: Names::new(&saved.south, &saved.north),
            speed: word(&saved.speed)?,
            sound: saved.sound,
            theme: word(&saved.theme)?,
            preview: saved.preview,
            shortcuts: saved.shortcuts,
            offer_lesson: saved.offer_lesson,
        })
    }
}

/// The part of the record that the games alone do not give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counter {
    version: u32,
    /// Wins counts the games that ended after this.
    pub restarted: Time,
    pub best: u32,
}

impl Default for Counter {
    fn default() -> Self {
        Self { version: VERSION, restarted: 0, best: 0 }
    }
}

/// Totals that spare a long record from being read at every start. It can always be rebuilt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub(super) version: u32,
    /// Tells which games, and which restart of the counter, the totals are of.
    pub(super) digest: u32,
    pub wins: u32,
    /// The ids of the latest counted games, oldest first.
    pub recent: Vec<String>,
}

/// The puzzles that the player has solved, each named by its position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    pub solved: Vec<String>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { version: VERSION, solved: Vec::new() }
    }
}

macro_rules! saved_as_it_is {
    ($($name:ty),+) => {$(
        impl Saved for $name {
            fn write(&self) -> String {
                to_json(self)
            }

            fn read(json: &str) -> Result<Self, Unreadable> {
                from_json(json)
            }
        }
    )+};
}
saved_as_it_is!(Counter, Summary, Progress);
