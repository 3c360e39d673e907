//! What a puzzle's solution achieves, read from its moves.

use super::Theme;
use crate::{
    coach::{
        contrast::starves,
        reason::Reason,
        remark::Remark,
        turn::{Catch, biggest_catch, fed, rescued, stored, turns, with_move},
    },
    rules::{Game, Move, Side, Variant},
};

/// A smaller capture, or a smaller pile saved, is not worth a puzzle.
pub(in crate::coach) const LEAST_CATCH: u8 = 4;
const LEAST_RUN: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// Several free turns, perhaps with a capture at the end.
    Chain,
    Capture {
        catch: Catch,
        prelude: Prelude,
    },
    /// A pile is saved from capture.
    Rescue,
    /// The opponent runs out of seeds, and the solver sweeps up. It `is_plain` if that is at once,
    /// or by a capture, a waiting move, or moves that give them nothing.
    Sweep {
        is_plain: bool,
    },
    /// The solver stores enough to end the game and concede the other row.
    Finish,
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
        let catch = turn.catch().filter(|_| turn.last.side == Side::South);
        match turn.last.sweep {
            Some((Side::South, _)) => {
                let own = || moves.iter().filter(|it| it.side == Side::South);
                let squeezes =
                    own().any(|it| stored(it) + fed(it) == 0) || own().all(|it| fed(it) == 0);
                return Some(Self::Sweep {
                    is_plain: turns.len() == 1 || catch.is_some() || squeezes,
                });
            }
            Some((Side::North, conceded)) => {
                let gain = turn.last.after.store(Side::South) - first.before.store(Side::South);
                return (conceded < gain).then_some(Self::Finish);
            }
            None => {}
        }
        let prelude = match (turns.len(), turn.free_turns()) {
            (1, 2..) if turn.stored() >= LEAST_RUN => return Some(Self::Chain),
            (1, 0) => Prelude::Nothing,
            (1, _) => Prelude::FreeTurn,
            _ => Prelude::Turn,
        };
        if let Some(catch) = catch.filter(|catch| catch.seeds >= LEAST_CATCH) {
            return Some(Self::Capture { catch, prelude });
        }
        let seeds = rescued(first, Variant::Standard)?;
        (seeds >= LEAST_CATCH && prelude == Prelude::Nothing).then_some(Self::Rescue)
    }

    pub(crate) fn theme(self) -> Theme {
        match self {
            Self::Chain => Theme::Chain,
            Self::Capture { .. } => Theme::Capture,
            Self::Rescue => Theme::Defence,
            Self::Sweep { .. } | Self::Finish => Theme::Ending,
        }
    }

    /// Of `solution`, whose point this is, drawn on its first board.
    pub(super) fn remark(self, solution: &Game) -> Remark {
        let moves: Vec<Move> = solution.history().collect();
        let turn = turns(&moves)[0];
        let reason = match self {
            Self::Chain => Reason::of_run(turn, Variant::Standard),
            Self::Capture { prelude: Prelude::Turn, catch } => {
                let passed = with_move(turn.last.after, Side::South);
                let threat = biggest_catch(&passed, Variant::Standard);
                let is_threatened = threat.is_some_and(|it| it.pile == catch.pile);
                if is_threatened { Reason::Threatens } else { Reason::CapturesLater }
            }
            Self::Capture { .. } => Reason::of_capture(turn),
            Self::Rescue => Reason::Rescues,
            Self::Sweep { .. } if turn.captured() > 1 => Reason::of_capture(turn),
            Self::Sweep { .. } if starves(turn) => Reason::Starves,
            Self::Sweep { .. } => Reason::Sweeps,
            Self::Finish => Reason::GoesOut,
        };
        Remark::praise(reason, &moves, &[], Variant::Standard)
    }
}
