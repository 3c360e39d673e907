//! The messages between the page and the worker. Both come from one build, so they are unversioned.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    coach::{analysis::Analysis, hint::Hint, review::Review, trial::Trial},
    engine::level::Level,
    rules::{Game, Pit},
};

/// A new request replaces whatever the worker is doing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub id: u32,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// A review or an analysis that is asked for again goes on from where it stopped.
    Stop,
    /// Builds the tables ahead of the first search.
    Prepare(Game),
    Move {
        level: Level,
        game: Game,
        seed: u64,
    },
    Hint(Game),
    Analyse(Game),
    Review(Game),
    /// Judges `tried` as the next move of `game`. In a retry, `instead_of` is the mistake.
    Judge {
        game: Game,
        tried: Pit,
        instead_of: Option<Pit>,
    },
}

/// Sent after each slice of work, which also shows that the worker is alive.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reply {
    pub id: u32,
    pub finding: Finding,
    pub is_last: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// The work goes on; or, as the last finding, the task had no answer.
    Nothing,
    Move(Pit),
    Hint(Hint),
    Analysis(Analysis),
    Review(Review),
    Trial(Trial),
}

/// As its number, from 1 to 6.
impl Serialize for Pit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> Deserialize<'de> for Pit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("not a pit from 1 to 6"))
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
