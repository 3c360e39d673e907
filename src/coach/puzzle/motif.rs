//! Classifies a puzzle by what the moves of its solution achieve.

use crate::{
    coach::{
        contrast::starves,
        hint::explain_turn,
        idea::Idea,
        oware,
        reason::Reason,
        remark::Remark,
        theme::Theme,
        turn::{PileCapture, biggest_capture, fed, rescued_seeds, stored, turns},
    },
    rules::{Game, Move, Side, Variant},
};

/// The smallest capture, or saved pile, that is worth a puzzle.
pub(in crate::coach) const MIN_CAPTURE: u8 = 4;
/// The fewest seeds that a run of free turns must store to be worth a puzzle.
const MIN_RUN_SEEDS: u8 = 5;

/// The tactic that a puzzle's solution demonstrates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    /// Several free turns, perhaps with a capture at the end.
    Chain,
    Capture {
        capture: PileCapture,
        preparation: Preparation,
    },
    /// A pile is saved from capture.
    Rescue,
    /// The opponent runs out of seeds, and the player sweeps up the rest. `is_obvious` is true if
    /// that happens at once, or by a capture, a waiting move, or moves that feed the opponent
    /// nothing.
    Sweep {
        is_obvious: bool,
    },
    /// The player ends the game by emptying their row, and stores more than the opponent sweeps up.
    Finish,
    /// In Oware, the player ends the game with a win, whatever the replies.
    Race,
    /// The puzzle belongs to the course, and the coach names it by this idea.
    Idea(Idea),
}

/// The moves that prepare a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preparation {
    Nothing,
    FreeTurn,
    /// A complete turn, and the opponent's best reply.
    Turn,
}

impl Motif {
    /// Returns `None` if the solution achieves nothing that a person could recognise.
    pub(in crate::coach) fn of(solution: &Game) -> Option<Self> {
        if solution.variant() == Variant::Oware {
            return solution.position().is_over().then_some(Self::Race);
        }
        let moves: Vec<Move> = solution.history().collect();
        let turns = turns(&moves);
        let first = moves.first()?;
        let &turn = turns.last()?;
        let capture = turn.capture().filter(|_| turn.last.side == Side::South);
        match turn.last.sweep {
            Some((Side::South, _)) => {
                let own = || moves.iter().filter(|it| it.side == Side::South);
                let waits_or_starves =
                    own().any(|it| stored(it) + fed(it) == 0) || own().all(|it| fed(it) == 0);
                return Some(Self::Sweep {
                    is_obvious: turns.len() == 1 || capture.is_some() || waits_or_starves,
                });
            }
            Some((Side::North, conceded)) => {
                let gain = turn.last.after.store(Side::South) - first.before.store(Side::South);
                return (conceded < gain).then_some(Self::Finish);
            }
            None => {}
        }
        let preparation = match (turns.len(), turn.free_turns()) {
            (1, 2..) if turn.stored() >= MIN_RUN_SEEDS => return Some(Self::Chain),
            (1, 0) => Preparation::Nothing,
            (1, _) => Preparation::FreeTurn,
            _ => Preparation::Turn,
        };
        if let Some(capture) = capture.filter(|capture| capture.seeds >= MIN_CAPTURE) {
            return Some(Self::Capture { capture, preparation });
        }
        let seeds = rescued_seeds(first, Variant::Standard)?;
        (seeds >= MIN_CAPTURE && preparation == Preparation::Nothing).then_some(Self::Rescue)
    }

    pub(crate) fn theme(self) -> Theme {
        match self {
            Self::Chain => Theme::Chain,
            Self::Capture { .. } => Theme::Capture,
            Self::Rescue => Theme::Defence,
            Self::Sweep { .. } | Self::Finish => Theme::Ending,
            Self::Race => Theme::Oware,
            Self::Idea(idea) => idea.theme(),
        }
    }

    /// Builds the remark for `solution`, which must have this motif, drawn on its starting
    /// position.
    pub(in crate::coach) fn remark(self, solution: &Game) -> Remark {
        let moves: Vec<Move> = solution.history().collect();
        let first_turn = || turns(&moves)[0];
        let reason = match self {
            Self::Chain => Reason::of_run(first_turn(), Variant::Standard),
            Self::Capture { preparation: Preparation::Turn, capture } => {
                let passed = first_turn().last.after.with_mover(Side::South);
                let threat = biggest_capture(&passed, Variant::Standard);
                let is_threatened = threat.is_some_and(|it| it.pile == capture.pile);
                if is_threatened { Reason::Threatens } else { Reason::CapturesLater }
            }
            Self::Capture { .. } => Reason::of_capture(first_turn()),
            Self::Rescue => Reason::Rescues,
            Self::Sweep { .. } if first_turn().captured() > 1 => Reason::of_capture(first_turn()),
            Self::Sweep { .. } if starves(first_turn()) => Reason::Starves,
            Self::Sweep { .. } => Reason::Sweeps,
            Self::Finish => Reason::GoesOut,
            Self::Idea(Idea::CountToTheStore) if moves.len() == 1 => Reason::FreeTurn,
            Self::Idea(Idea::CountToTheStore) => Reason::Run,
            // A block shows only in comparison with another move, so a turn alone never names it.
            Self::Idea(Idea::BlockTheirRelay) => Reason::DeniesRelay,
            Self::Race => return oware::reasons::explain_move(&moves),
            Self::Idea(_) => return explain_turn(&moves, solution.variant()),
        };
        Remark::for_good_turn(reason, &moves, &[], solution.variant())
    }
}
