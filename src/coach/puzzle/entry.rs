//! A puzzle, and its format as one line of a list.

use std::{fmt, str::FromStr};

use super::{difficulty::Difficulty, motif::Motif};
use crate::{
    coach::{
        idea::Idea,
        remark::Remark,
        theme::Theme,
        value::{Estimate, Value},
    },
    rules::{Game, Hole, Move, Side},
};

/// A position in which South has exactly one winning move at every step, with its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The solution, including North's best replies. The player is South and moves first.
    pub solution: Game,
    pub motif: Motif,
    pub difficulty: Difficulty,
    /// South's proven margin, or in Oware a lower bound on it.
    pub margin: i32,
}

impl Puzzle {
    /// The key under which progress is saved. It is the starting position, so that it stays the
    /// same when the list changes.
    pub fn id(&self) -> String {
        self.solution.start().to_string()
    }

    pub fn theme(&self) -> Theme {
        self.motif.theme()
    }

    /// What is proven about South's margin.
    pub fn value(&self) -> Value {
        let exact = Value::Proven(self.margin);
        match self.motif {
            Motif::Race => Value::Estimated(Estimate { most: i32::MAX, ..exact.as_estimate() }),
            _ => exact,
        }
    }

    /// A remark on the idea of the solution, drawn on the starting position.
    pub fn remark(&self) -> Remark {
        self.motif.remark(&self.solution)
    }

    /// How many of the player's moves take thought. A move takes none if it is forced, or if it
    /// drops a lone seed from the last pit into the store.
    pub fn decisions(&self) -> usize {
        let is_reflex = |played: &Move| played.path().eq([Hole::Store(Side::South)]);
        let own = self.solution.history().filter(|it| it.side == Side::South);
        own.filter(|it| it.before.legal_moves().count() > 1 && !is_reflex(it)).count()
    }

    /// Returns `attempt` with North's replies added, or `None` if it has left the solution.
    pub(crate) fn with_replies(&self, attempt: &Game) -> Option<Game> {
        let replies = self.solution.history().skip(attempt.pits().len());
        let replies = replies.take_while(|played| played.side == Side::North).count();
        self.solution
            .continues(attempt)
            .then(|| self.solution.until(attempt.pits().len() + replies))
    }
}

/// The error for a line of the puzzle list that cannot be parsed.
#[derive(Debug, thiserror::Error)]
#[error("not a position, moves, their theme or idea, a grade and a margin, with tabs between")]
pub struct ParsePuzzleError;

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(line: &str) -> Result<Self, ParsePuzzleError> {
        let mut fields = line.trim().split('\t');
        let mut read = || {
            let (start, moves, subject) = (fields.next()?, fields.next()?, fields.next()?);
            let idea = subject.parse::<Idea>().ok();
            let variant = idea.map(Idea::variant).or(subject.parse().ok().map(Theme::variant))?;
            let solution = Game::set_up(start.parse().ok()?, variant).with_moves(moves).ok()?;
            let motif = match idea {
                Some(idea) => Motif::Idea(idea),
                None => Motif::of(&solution).filter(|motif| motif.theme().word() == subject)?,
            };
            Some(Self {
                motif,
                solution,
                difficulty: fields.next()?.parse().ok()?,
                margin: fields.next()?.parse().ok()?,
            })
        };
        read().ok_or(ParsePuzzleError)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { solution, difficulty, margin, .. } = self;
        let start = solution.start();
        let moves = solution.notation();
        let subject = match self.motif {
            Motif::Idea(idea) => idea.word(),
            _ => self.theme().word(),
        };
        write!(f, "{start}\t{moves}\t{subject}\t{difficulty}\t{margin}")
    }
}
