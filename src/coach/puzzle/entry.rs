//! One puzzle, and its line in the list.

use std::{fmt, str::FromStr};

use super::{
    labels::{Difficulty, Theme},
    point::Point,
};
use crate::{
    coach::remark::Remark,
    rules::{Game, Side, Variant},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Starts with South, the solver, to move, and includes North's best replies.
    pub solution: Game,
    pub point: Point,
    pub difficulty: Difficulty,
    /// South's proven margin.
    pub margin: i32,
}

impl Puzzle {
    /// What saved progress calls it. It stays the same if the list changes.
    pub fn id(&self) -> String {
        self.solution.start().to_string()
    }

    pub fn theme(&self) -> Theme {
        self.point.theme()
    }

    /// The idea of the solution, drawn on the puzzle's first board.
    pub fn remark(&self) -> Remark {
        self.point.remark(&self.solution)
    }

    /// `attempt` with North's replies added, if it follows the solution.
    pub(crate) fn answer(&self, attempt: &Game) -> Option<Game> {
        let replies = self.solution.history().skip(attempt.pits().len());
        let replies = replies.take_while(|played| played.side == Side::North).count();
        self.solution
            .continues(attempt)
            .then(|| self.solution.until(attempt.pits().len() + replies))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("not a position, moves, their theme, a grade and a margin, with tabs between")]
pub struct BadPuzzle;

impl FromStr for Puzzle {
    type Err = BadPuzzle;

    fn from_str(line: &str) -> Result<Self, BadPuzzle> {
        let mut fields = line.trim().split('\t');
        let mut read = || {
            let start = Game::set_up(fields.next()?.parse().ok()?, Variant::Standard);
            let solution = start.with_moves(fields.next()?).ok()?;
            let theme: Theme = fields.next()?.parse().ok()?;
            Some(Self {
                point: Point::of(&solution).filter(|point| point.theme() == theme)?,
                solution,
                difficulty: fields.next()?.parse().ok()?,
                margin: fields.next()?.parse().ok()?,
            })
        };
        read().ok_or(BadPuzzle)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { solution, difficulty, margin, .. } = self;
        let start = solution.start();
        let moves = solution.notation();
        let theme = self.theme();
        write!(f, "{start}\t{moves}\t{theme}\t{difficulty}\t{margin}")
    }
}
