//! The messages between the page and the worker. Both come from one build, so they are unversioned.

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error},
};

use crate::{
    coach::{analysis::Analysis, hint::Hint, judged_try::JudgedTry, review::Review},
    engine::levels::Level,
    rules::{Game, Pit},
};

/// Something to ask the worker, and the type of what it answers.
pub trait Question: Clone + PartialEq {
    type Answer: Serialize + DeserializeOwned;

    fn task(self) -> Task;
}

/// Builds the tables ahead of the first search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prepare(pub Game);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChooseMove {
    pub level: Level,
    pub game: Game,
    /// Fixes the level's random choices.
    pub random_seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FindHint(pub Game);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysePosition(pub Game);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewGame {
    pub game: Game,
    /// How many times the player has asked to look deeper.
    pub depth: u8,
}

/// Judges `tried` as the next move of `game`. In a retry, `instead_of` is the mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JudgeMove {
    pub game: Game,
    pub tried: Pit,
    pub instead_of: Option<Pit>,
}

impl Question for Prepare {
    type Answer = ();

    fn task(self) -> Task {
        Task::Prepare(self)
    }
}

impl Question for ChooseMove {
    type Answer = Pit;

    fn task(self) -> Task {
        Task::Move(self)
    }
}

impl Question for FindHint {
    type Answer = Hint;

    fn task(self) -> Task {
        Task::Hint(self)
    }
}

impl Question for AnalysePosition {
    type Answer = Analysis;

    fn task(self) -> Task {
        Task::Analyse(self)
    }
}

impl Question for ReviewGame {
    type Answer = Review;

    fn task(self) -> Task {
        Task::Review(self)
    }
}

impl Question for JudgeMove {
    type Answer = JudgedTry;

    fn task(self) -> Task {
        Task::Judge(self)
    }
}

/// Any question, on its way to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// A review or an analysis that is asked for again goes on from where it stopped.
    Stop,
    Prepare(Prepare),
    Move(ChooseMove),
    Hint(FindHint),
    Analyse(AnalysePosition),
    Review(ReviewGame),
    Judge(JudgeMove),
}

/// A new request replaces whatever the worker is doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub id: u32,
    pub task: Task,
}

/// Sent after each slice of work, which also shows that the worker is alive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub id: u32,
    /// The question's answer so far, encoded. `None` in the last reply if it has none.
    pub answer: Option<Vec<u8>>,
    pub is_last: bool,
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
