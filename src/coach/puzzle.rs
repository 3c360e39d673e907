//! Puzzles: positions in which exactly one move wins, at every step.

use std::{fmt, str::FromStr};

use super::hint::{biggest_capture, captured, rescue};
use crate::{
    rules::{Game, Move, Position, Side, Variant, keywords},
    text,
};

/// The shipped puzzles, a line each.
pub const PUZZLES: &str = include_str!("data/puzzles.tsv");

keywords! {
    Theme, "the theme" {
        #[default]
        Chain = "chain",
        Capture = "capture",
        Defence = "defence",
        Ending = "ending",
    }
}

keywords! {
    /// By how many moves ahead a plain count of the stores must look to find every step.
    Difficulty, "the grade" {
        #[default]
        Trivial = "trivial",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

impl Theme {
    pub fn name(self) -> &'static str {
        ["Free turns", "Captures", "Defence", "Endings"][self as usize]
    }

    pub fn task(self) -> &'static str {
        [
            "Find the run of free turns that wins.",
            "Find the capture that wins. It may need preparing.",
            "Your seeds are in danger. Find the one defence that wins.",
            "Count to the end, and find the only way to win.",
        ][self as usize]
    }
}

impl Difficulty {
    pub fn name(self) -> &'static str {
        ["Trivial", "Easy", "Medium", "Hard"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Starts with South, the solver, to move, and includes North's best replies.
    pub solution: Game,
    pub theme: Theme,
    pub difficulty: Difficulty,
    /// South's margin with best play.
    pub margin: i32,
    /// What the solution achieves.
    pub point: String,
}

#[derive(Debug, thiserror::Error)]
#[error("not a position, moves, a theme, a grade, a margin and a sentence, with tabs between")]
pub struct BadPuzzle;

impl FromStr for Puzzle {
    type Err = BadPuzzle;

    fn from_str(line: &str) -> Result<Self, BadPuzzle> {
        let mut fields = line.trim().split('\t');
        let mut read = || {
            let start = Game::set_up(fields.next()?.parse().ok()?, Variant::Standard);
            Some(Self {
                solution: start.with_moves(fields.next()?).ok()?,
                theme: fields.next()?.parse().ok()?,
                difficulty: fields.next()?.parse().ok()?,
                margin: fields.next()?.parse().ok()?,
                point: fields.next()?.to_owned(),
            })
        };
        read().ok_or(BadPuzzle)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { solution, theme, difficulty, margin, point } = self;
        let (start, moves) = (solution.start(), solution.notation());
        write!(f, "{start}\t{moves}\t{theme}\t{difficulty}\t{margin}\t{point}")
    }
}

impl Puzzle {
    /// What saved progress calls it. It stays the same if the list changes.
    pub fn id(&self) -> String {
        self.solution.start().to_string()
    }

    /// `attempt` with North's replies added, if it follows the solution.
    pub fn answer(&self, attempt: &Game) -> Option<Game> {
        let replies = self.solution.history().skip(attempt.pits().len());
        let replies = replies.take_while(|played| played.side == Side::North).count();
        self.solution
            .continues(attempt)
            .then(|| self.solution.until(attempt.pits().len() + replies))
    }

    /// What is plainly wrong with a move that is not the solution's.
    pub fn objection(wrong: &Move) -> String {
        let reply =
            biggest_capture(&wrong.after, Variant::Standard).filter(|it| it.side != wrong.side);
        match reply.as_ref().map_or(0, captured) {
            seeds @ 3.. => {
                format!("Pit {} does not win, and it allows a capture of {seeds}.", wrong.pit)
            }
            _ => format!("Pit {} does not win against best play.", wrong.pit),
        }
    }
}

/// The theme and the point of a solution, if it has a point that a person can see.
pub(super) fn describe(solution: &Game) -> Option<(Theme, String)> {
    let moves: Vec<Move> = solution.history().collect();
    let (first, last) = (moves.first()?, moves.last()?);
    let (start, end): (Position, Position) = (first.before, last.after);
    let gain = end.store(Side::South) - start.store(Side::South);
    let stored = text::seeds(gain);
    let is_one_turn = moves.iter().all(|played| played.side == Side::South);
    let taken = if last.side == Side::South { captured(last) } else { 0 };

    if let Some((sweeper, swept)) = last.sweep {
        let score = format!("{}–{}", end.store(Side::South), end.store(Side::North));
        let how = match sweeper {
            Side::South => {
                format!("Your opponent runs out of seeds first, so you sweep up {swept}")
            }
            Side::North if swept >= gain => return None,
            Side::North => {
                format!("You store {stored} and leave your opponent only {swept} to sweep up")
            }
        };
        return Some((Theme::Ending, format!("{how}. You win {score}.")));
    }
    if is_one_turn && moves.len() >= 3 && gain >= 5 {
        let capture = if taken > 0 { format!(" and a capture of {taken}") } else { String::new() };
        let point = format!(
            "In this order you get {} free turns{capture}: {stored} in one turn.",
            moves.len() - 1
        );
        return Some((Theme::Chain, point));
    }
    if taken >= 4 {
        let point = match moves.len() {
            1 => format!(
                "Pit {} ends in an empty pit of yours, and captures {taken} seeds.",
                last.pit
            ),
            2 if is_one_turn => format!(
                "The free turn comes first, and then pit {} captures {taken} seeds.",
                last.pit
            ),
            _ => format!(
                "Your first turn prepares it: even after the best reply, pit {} captures {taken} seeds.",
                last.pit
            ),
        };
        return Some((Theme::Capture, point));
    }
    let saved = rescue(first, Variant::Standard).filter(|&seeds| seeds >= 4 && moves.len() == 1)?;
    Some((
        Theme::Defence,
        format!(
            "Your pile of {saved} was about to be captured. After pit {} it is safe.",
            first.pit
        ),
    ))
}
