//! The course: the first lesson, and then one step for each idea.

use std::iter;

use super::{
    idea::Idea,
    puzzle::{Motif, Puzzle},
};
use crate::rules::GameType;

/// The game that the course teaches.
pub const GAME: GameType = GameType::Kalah;
/// The puzzles of every step, in the order of the course.
pub const PUZZLES: &str = include_str!("course.tsv");
pub const PUZZLES_A_STEP: usize = 3;

/// The ideas, easiest first. Those of avalanche come last, because they need its rules.
pub const IDEAS: [Idea; 11] = [
    Idea::CountToTheStore,
    Idea::TakeThePile,
    Idea::NearestFirst,
    Idea::GuardThePile,
    Idea::GoRound,
    Idea::SpoilTheirFreeTurn,
    Idea::GoOutAhead,
    Idea::KeepSeedsAtHome,
    Idea::StarveThem,
    Idea::RideTheRelay,
    Idea::BlockTheirRelay,
];

/// One step of the course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Lesson,
    Idea(Idea),
}

impl Step {
    /// Every step, in the order of the course.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        iter::once(Self::Lesson).chain(IDEAS.map(Self::Idea))
    }

    /// The word under which the step is saved in the record.
    pub fn word(self) -> &'static str {
        match self {
            Self::Lesson => "lesson",
            Self::Idea(idea) => idea.word(),
        }
    }
}

/// The puzzles of an idea's step, easiest first.
pub fn puzzles(idea: Idea) -> Vec<Puzzle> {
    let all = PUZZLES.lines().map(|line| line.parse::<Puzzle>().expect("the list is tested"));
    all.filter(|it| it.motif == Motif::Idea(idea)).collect()
}
