//! The messages between the page and the worker. They need no version number, because both sides
//! come from the same build.

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error},
};

use crate::{
    coach::{analysis::Analysis, hint::Hint, judged_try::JudgedTry, review::Review},
    engine::levels::Level,
    rules::{Game, GameType, Pit},
};

/// A question for the worker, together with the type of its answer.
pub trait Question: Clone + PartialEq {
    type Answer: Serialize + DeserializeOwned;

    fn task(self) -> Task;
}

/// Asks the worker to get ready to play a level: to start, to fetch its data and build its tables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prepare {
    pub level: Level,
    pub game: Game,
}

/// Asks for the computer's next move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChooseMove {
    pub level: Level,
    pub game: Game,
    /// The same random seed gives the same random choices.
    pub random_seed: u64,
}

/// Asks for a hint in the game's current position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FindHint(pub Game);

/// Asks for the value of every move in the game's current position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysePosition(pub Game);

/// Asks for the coach's review of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewGame {
    pub game: Game,
    /// How many times the player has asked to look deeper.
    pub depth: u8,
}

/// Asks how good `tried` is as the next move of `game`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JudgeMove {
    pub game: Game,
    pub tried: Pit,
    /// When the player is retrying a mistake, the move that they played originally.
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

/// Any [`Question`], in the form that is sent to the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Stops the current job. A review or an analysis resumes if it is requested again.
    Stop,
    Prepare(Prepare),
    Move(ChooseMove),
    Hint(FindHint),
    Analyse(AnalysePosition),
    Review(ReviewGame),
    Judge(JudgeMove),
}

impl Task {
    /// The game that the task is about, which decides the worker that it goes to.
    pub fn game_type(&self) -> Option<GameType> {
        match self {
            Self::Stop => None,
            Self::Prepare(Prepare { game, .. })
            | Self::Move(ChooseMove { game, .. })
            | Self::Hint(FindHint(game))
            | Self::Analyse(AnalysePosition(game))
            | Self::Review(ReviewGame { game, .. })
            | Self::Judge(JudgeMove { game, .. }) => Some(game.game_type()),
        }
    }
}

/// A message from the page to the worker. It replaces whatever the worker is doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub id: u32,
    pub task: Task,
}

/// A message from the worker to the page. One is sent after every step of work, so replies also
/// serve as a heartbeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// The id of the request that this answers.
    pub id: u32,
    /// The encoded answer so far, if there is one. A task may also finish without an answer.
    pub answer: Option<Vec<u8>>,
    pub progress: Progress,
}

/// How far the worker has got with a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    Working,
    Finished,
    /// The task cannot start until a data file has been downloaded.
    WaitingForData,
    /// The download of such a file has failed.
    DataFailed,
}

/// A pit is serialised as its number, from 1 to 6.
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
