//! Why a move was worse than another, read from the best play that follows each.
//!
//! The two lines are compared turn by turn, and the largest difference is the reason. A seed counts
//! for more the sooner it shows. A reason is true of the lines, but need not account for the whole
//! cost: where less than half shows, the words say that most of it shows later.

use serde::{Deserialize, Serialize};

use super::turn::{Catch, Turn, swept, turns};
use crate::rules::{Move, Side, Sowing, Variant};

/// Which of a side's turns, counted from the move in question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    /// The turn of the move, or the reply to it.
    AtOnce,
    NextTurn,
    InTwoTurns,
}

/// A turn with free turns in it, or in avalanche any turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub free_turns: u8,
    pub stored: u8,
}

impl Run {
    pub(super) fn of(turn: Turn) -> Self {
        Self { free_turns: turn.free_turns(), stored: turn.stored() }
    }
}

/// A difference between the line of the move played and that of a better one. `instead` is the
/// same count in the other line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The mover captures in the better line.
    CaptureMissed { catch: Catch, when: When },
    /// The opponent captures in the line played.
    CaptureAllowed { catch: Catch, when: When },
    /// The mover stores more in one turn of the better line.
    RunMissed { run: Run, instead: u8, when: When },
    /// The opponent stores more in one turn of the line played.
    RunAllowed { run: Run, instead: u8, when: When },
    /// The turn played drops more seeds in the other row.
    FedOtherRow { seeds: u8, instead: u8 },
    /// In the line played the mover runs out of seeds, and the opponent sweeps up more.
    RowEmptied { swept: u8, instead: u8 },
    /// In the better line the mover sweeps up more.
    SweepMissed { swept: u8, instead: u8 },
    /// The cost shows only later.
    Deep,
}

impl Reason {
    /// The seeds that it speaks of, unless it is about the end of the game.
    fn seeds(self) -> Option<u8> {
        match self {
            Self::CaptureMissed { catch, .. } | Self::CaptureAllowed { catch, .. } => {
                Some(catch.seeds)
            }
            Self::RunMissed { run, instead, .. } | Self::RunAllowed { run, instead, .. } => {
                Some(run.stored - instead)
            }
            Self::FedOtherRow { seeds, instead } => Some(seeds - instead),
            Self::RowEmptied { .. } | Self::SweepMissed { .. } | Self::Deep => None,
        }
    }
}

/// A reason, and the two lines as far as is needed to see it.
pub(super) struct Contrast<'a> {
    pub reason: Reason,
    pub is_mostly_later: bool,
    pub played: &'a [Move],
    pub better: &'a [Move],
}

/// An ending is no reason that a player could act on if it is further off than this many turns,
pub(super) const ENDING_TURNS: usize = 14;
/// or if it is some way off and more seeds than this are in play.
const ENDING_SEEDS: u8 = 30;
/// What happens in a later turn must account for one part in this many of the cost.
const LEAST_PART: i32 = 4;
/// The turns that are searched for a capture or a run, and how much a seed in each counts.
pub(super) const TACTICS: [(When, u32); 3] =
    [(When::AtOnce, 6), (When::NextTurn, 3), (When::InTwoTurns, 2)];

/// A true difference between the lines.
struct Clue {
    reason: Reason,
    /// The seeds that it accounts for, weighted by how soon they show.
    weight: u32,
    /// How many turns it takes to see.
    turns: usize,
}

struct Comparison<'a> {
    side: Side,
    variant: Variant,
    cost: i32,
    played: Vec<Turn<'a>>,
    better: Vec<Turn<'a>>,
}

/// Both lines begin in the same position, and go on with best play for as far as that is proven.
pub(super) fn contrast<'a>(
    played: &'a [Move],
    better: &'a [Move],
    cost: i32,
    variant: Variant,
) -> Contrast<'a> {
    let side = played.first().map_or(Side::South, |first| first.side);
    let lines = Comparison { side, variant, cost, played: turns(played), better: turns(better) };
    let tactics = TACTICS.iter().enumerate().flat_map(|(round, &(when, weight))| {
        [2 * round, 2 * round + 1].map(|index| lines.tactic(index, when, weight))
    });
    let clues = tactics.chain([lines.feeding(), lines.ending()]).flatten();
    // The first of equals is the one that shows soonest.
    let clue = clues.reduce(|best, next| if next.weight > best.weight { next } else { best });
    let (reason, shown) =
        clue.map_or_else(|| (Reason::Deep, lines.turns_to_show()), |it| (it.reason, it.turns));
    let cut = |line: &'a [Move], turns: &[Turn]| match turns.get(..shown) {
        Some(turns) => &line[..turns.iter().map(|turn| turn.moves.len()).sum()],
        None => line,
    };
    // A seed that changes sides moves the margin by two.
    let is_mostly_later = reason.seeds().is_some_and(|seeds| 4 * i32::from(seeds) < cost)
        && lines.gap(shown).or_else(|| lines.gap(shown - 1)).is_none_or(|gap| 2 * gap < cost);
    Contrast {
        reason,
        is_mostly_later,
        played: cut(played, &lines.played),
        better: cut(better, &lines.better),
    }
}

impl Comparison<'_> {
    /// A capture or a run in one turn, which is the mover's if `index` is even.
    fn tactic(&self, index: usize, when: When, weight: u32) -> Option<Clue> {
        let is_movers = index.is_multiple_of(2);
        let (with, without) =
            if is_movers { (&self.better, &self.played) } else { (&self.played, &self.better) };
        let turn = *with.get(index)?;
        let other = *without.get(index)?;
        // What is given straight back, or was given to get it, explains nothing.
        let turns = index + 2;
        if self.gap(turns).or(self.gap(turns - 1))? <= 0 {
            return None;
        }
        let instead = other.stored();
        let gain = turn.stored().checked_sub(instead).filter(|&gain| gain > 0)?;
        if when != When::AtOnce && (gain < 2 || i32::from(gain) * LEAST_PART < self.cost) {
            return None;
        }
        // Nor does a capture that the other line makes a turn sooner or later.
        let nearby = without.iter().skip(index % 2).step_by(2).take(index / 2 + 2);
        let caught_anyway = nearby.map(|turn| turn.captured()).max().unwrap_or(0);
        let catch = turn.catch().filter(|catch| catch.seeds >= caught_anyway + 2);
        let extra_turns = turn.free_turns().saturating_sub(other.free_turns());
        let least_turns = if when == When::AtOnce { 1 } else { 2 };
        let is_run = extra_turns >= least_turns || self.variant.sowing() == Sowing::Avalanche;

        let run = Run::of(turn);
        let reason = match catch.filter(|catch| !is_run || catch.seeds > extra_turns + 1) {
            Some(catch) if is_movers => Reason::CaptureMissed { catch, when },
            Some(catch) => Reason::CaptureAllowed { catch, when },
            None if !is_run => return None,
            None if is_movers => Reason::RunMissed { run, instead, when },
            None => Reason::RunAllowed { run, instead, when },
        };
        Some(Clue { reason, weight: u32::from(gain) * weight, turns })
    }

    fn feeding(&self) -> Option<Clue> {
        // A relay takes seeds from the other row as readily as it leaves them there.
        if self.variant.sowing() == Sowing::Avalanche {
            return None;
        }
        let seeds = self.played.first()?.fed();
        let instead = self.better.first()?.fed();
        let more = seeds.checked_sub(instead).filter(|&more| more >= 2)?;
        let reason = Reason::FedOtherRow { seeds, instead };
        Some(Clue { reason, weight: u32::from(more) * 3, turns: 2 })
    }

    fn ending(&self) -> Option<Clue> {
        let end = |turns: &[Turn]| turns.last().map(|it| *it.last).filter(|it| it.after.is_over());
        let played = end(&self.played)?;
        let better = end(&self.better)?;
        let given = swept(&played, !self.side);
        let given_anyway = swept(&better, !self.side);
        let kept = swept(&better, self.side);
        let kept_anyway = swept(&played, self.side);
        let swing = (given + kept).checked_sub(given_anyway + kept_anyway).filter(|&it| it > 0)?;
        let (reason, turns) = if given + kept_anyway >= kept + given_anyway && given > given_anyway
        {
            (Reason::RowEmptied { swept: given, instead: given_anyway }, self.played.len())
        } else {
            (Reason::SweepMissed { swept: kept, instead: kept_anyway }, self.better.len())
        };
        let weight = match turns {
            ..=2 => 8,
            3..=6 => 4,
            7..=ENDING_TURNS if self.played[0].moves[0].before.seeds_in_play() <= ENDING_SEEDS => 1,
            _ => return None,
        };
        Some(Clue { reason, weight: u32::from(swing) * weight, turns: usize::MAX })
    }

    /// How much more the mover leads by in the better line, after this many turns of each.
    fn gap(&self, turns: usize) -> Option<i32> {
        let lead = |line: &[Turn]| {
            let ended = line.last().filter(|turn| turn.last.after.is_over());
            Some(line.get(turns - 1).or(ended)?.last.after.lead(self.side))
        };
        Some(lead(&self.better)? - lead(&self.played)?)
    }

    /// The first round after which the stores show the whole cost.
    fn turns_to_show(&self) -> usize {
        let longest = self.played.len().max(self.better.len());
        let shows = |&turns: &usize| self.gap(turns).is_some_and(|gap| gap >= self.cost);
        (4..=longest).step_by(2).find(shows).unwrap_or(usize::MAX)
    }
}
