//! What a puzzle's solution achieves, read from its moves.

use super::labels::Theme;
use crate::{
    coach::{
        reason::Run,
        turn::{Catch, fed, rescued, stored, turns},
    },
    rules::{BySide, Game, Move, Pit, Side, Variant},
};

/// A smaller capture, or a smaller pile saved, is not worth a puzzle.
pub(in crate::coach) const LEAST_CATCH: u8 = 4;
const LEAST_RUN: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// Several free turns, perhaps with a capture at the end.
    Chain {
        run: Run,
        catch: Option<Catch>,
    },
    Capture {
        catch: Catch,
        prelude: Prelude,
    },
    /// A pile of this many is saved from capture.
    Rescue {
        seeds: u8,
    },
    /// The opponent runs out of seeds, and the solver sweeps up.
    Sweep {
        swept: u8,
        squeeze: Option<Squeeze>,
        /// Whether it is a capture of the solver's that empties the other row.
        by_capture: bool,
        score: BySide<u8>,
    },
    /// The solver stores enough to end the game and concede the other row.
    Finish {
        stored: u8,
        conceded: u8,
        squeeze: Option<Squeeze>,
        score: BySide<u8>,
    },
}

/// How the solver keeps the opponent short of seeds in an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Squeeze {
    /// A move from this pit stays in the solver's row, stores nothing, and makes the opponent move.
    Waits(Pit),
    /// No move of the solver's drops a seed in the other row.
    Starves,
}

impl Squeeze {
    fn of(moves: &[Move]) -> Option<Self> {
        let mut own = moves.iter().filter(|it| it.side == Side::South);
        match own.clone().find(|it| stored(it) + fed(it) == 0) {
            Some(waiting) => Some(Self::Waits(waiting.pit)),
            None => own.all(|it| fed(it) == 0).then_some(Self::Starves),
        }
    }
}

/// What comes before a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prelude {
    Nothing,
    FreeTurn,
    /// A whole turn, and the best reply.
    Turn,
}

impl Point {
    /// `None` if the solution does nothing that a person can see.
    pub(in crate::coach) fn of(solution: &Game) -> Option<Self> {
        let moves: Vec<Move> = solution.history().collect();
        let turns = turns(&moves);
        let first = moves.first()?;
        let &turn = turns.last()?;

        if let Some((sweeper, swept)) = turn.last.sweep {
            let score = BySide::from_fn(|side| turn.last.after.store(side));
            let stored = score.south - first.before.store(Side::South);
            let squeeze = Squeeze::of(&moves).filter(|_| turns.len() > 1);
            let by_capture = turn.last.side == Side::South && turn.catch().is_some();
            return match sweeper {
                Side::South => Some(Self::Sweep { swept, squeeze, by_capture, score }),
                Side::North => (swept < stored).then_some(Self::Finish {
                    stored,
                    conceded: swept,
                    squeeze,
                    score,
                }),
            };
        }
        let run = Run::of(turn);
        let catch = turn.catch().filter(|_| turn.last.side == Side::South);
        let prelude = match (turns.len(), run.free_turns) {
            (1, 2..) if run.stored >= LEAST_RUN => return Some(Self::Chain { run, catch }),
            (1, 0) => Prelude::Nothing,
            (1, _) => Prelude::FreeTurn,
            _ => Prelude::Turn,
        };
        if let Some(catch) = catch.filter(|catch| catch.seeds >= LEAST_CATCH) {
            return Some(Self::Capture { catch, prelude });
        }
        let seeds = rescued(first, Variant::Standard)?;
        (seeds >= LEAST_CATCH && prelude == Prelude::Nothing).then_some(Self::Rescue { seeds })
    }

    pub(crate) fn theme(self) -> Theme {
        match self {
            Self::Chain { .. } => Theme::Chain,
            Self::Capture { .. } => Theme::Capture,
            Self::Rescue { .. } => Theme::Defence,
            Self::Sweep { .. } | Self::Finish { .. } => Theme::Ending,
        }
    }
}
