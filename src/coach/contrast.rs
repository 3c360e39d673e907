//! Finds out why one move was worse than another, by comparing the best play after each.
//!
//! The two lines are compared turn by turn, and the largest difference becomes the reason. A
//! difference has more weight the sooner it appears. The reason is always true of the lines, but it
//! need not account for all of the move's cost.

use super::{
    reason::Reason,
    remark::Remark,
    turn::{PileCapture, Turn, biggest_capture, pits, spoiled_free_turns, turns},
    verdict::Explanation,
};
use crate::rules::{Move, Pit, Position, Side, Sowing, Variant};

/// An ending that is more than this many turns away is too distant to give as a reason.
pub(super) const MAX_ENDING_TURNS: usize = 14;
/// With more seeds than this in play, an ending is a reason only if it is a few turns away.
const LATE_GAME_SEEDS: u8 = 30;
/// The number of turns that a person can be expected to count ahead to the end of the game.
pub(super) const COUNTABLE_TURNS: usize = 5;
/// A row with at most this many seeds is visibly running out.
const NEARLY_EMPTY_ROW: u8 = 7;
/// A difference in a later turn must account for at least the cost divided by this.
const COST_SHARE_DIVISOR: i32 = 4;
/// The weight of one seed gained by a capture, a run or a relay, in each of the first four turns.
const TACTIC_WEIGHTS: [u32; 4] = [6, 6, 3, 3];

/// The reason why a move was worse, with both lines cut off once that reason is visible.
pub(super) struct Contrast<'a> {
    pub reason: Reason,
    /// Whether the seeds that the reason involves account for less than half of the cost.
    pub is_mostly_later: bool,
    pub played: &'a [Move],
    pub better: &'a [Move],
}

impl Contrast<'_> {
    /// `best_pits` must begin with the first move of the better line.
    pub fn explanation(&self, best_pits: Vec<Pit>) -> Explanation {
        let Self { reason, is_mostly_later, played, better } = *self;
        Explanation {
            advice: Remark::for_good_turn(reason, better, played, better[0].variant()),
            criticism: Remark::for_bad_turn(reason, played, better),
            is_mostly_later,
            is_visible: false,
            better: best_pits,
            played_line: pits(played),
            better_line: pits(better),
        }
    }
}

/// One difference between the two lines, which is a candidate for the reason.
struct Difference {
    reason: Reason,
    seeds: u8,
    /// The weight of each of those seeds when differences are ranked.
    weight: u32,
    /// How many turns must be shown for the difference to be visible.
    turns: usize,
}

/// The two lines, split into turns. `side` moves first in both.
struct Comparison<'a> {
    side: Side,
    variant: Variant,
    cost: i32,
    played: Vec<Turn<'a>>,
    better: Vec<Turn<'a>>,
}

/// Compares the line of the move played with that of a better move. Both lines must start in the
/// same position, and continue with best play for as far as it is known.
pub(super) fn contrast<'a>(
    played: &'a [Move],
    better: &'a [Move],
    cost: i32,
    variant: Variant,
) -> Contrast<'a> {
    let side = played[0].side;
    let lines = Comparison { side, variant, cost, played: turns(played), better: turns(better) };
    let tactics = (0..TACTIC_WEIGHTS.len()).map(|index| lines.tactic(index));
    let differences =
        tactics.chain([lines.ending(), lines.feeding(), lines.later_feeding()]).flatten();
    // On a tie this takes the first difference, which is the one that appears soonest.
    let difference =
        differences.min_by_key(|it| std::cmp::Reverse(u32::from(it.seeds) * it.weight));
    let difference = lines.prefer_obvious_capture(difference);
    let shown = difference.as_ref().map_or_else(|| lines.turns_to_show(), |it| it.turns);
    let cut = |line: &'a [Move], turns: &[Turn]| match turns.get(..shown) {
        Some(turns) => &line[..turns.iter().map(|turn| turn.moves.len()).sum()],
        None => line,
    };
    Contrast {
        // A seed that changes sides changes the margin by two.
        is_mostly_later: difference.as_ref().is_some_and(|it| 4 * i32::from(it.seeds) < cost),
        reason: difference.map_or(Reason::Deep, |it| it.reason),
        played: cut(played, &lines.played),
        better: cut(better, &lines.better),
    }
}

/// Whether `turn` sows nothing into an opposing row that is nearly empty, and has fewer seeds than
/// the mover's row.
pub(super) fn starves(turn: Turn) -> bool {
    let row = |side| turn.first().before.row_total(side);
    let side = turn.last.side;
    turn.fed() == 0 && row(!side) <= NEARLY_EMPTY_ROW && row(!side) < row(side)
}

impl Comparison<'_> {
    /// Replaces a subtle reason with a capture if the better move captures more at once. A player
    /// who sees that capture would not believe a subtler explanation.
    fn prefer_obvious_capture(&self, difference: Option<Difference>) -> Option<Difference> {
        use Reason::{DeniesCapture, FreeTurn, GoesOut, Rescues, Run, RunInOrder};
        let is_obvious = |it: &Difference| {
            matches!(it.reason, FreeTurn | Run | RunInOrder | Rescues | DeniesCapture | GoesOut)
        };
        let (Some(&good), Some(&bad)) = (self.better.first(), self.played.first()) else {
            return difference;
        };
        let captured = good.captured().saturating_sub(bad.captured());
        let stored = good.stored().saturating_sub(bad.stored());
        let takes_more = captured.min(stored) >= 1 && captured.max(stored) >= 2;
        if !takes_more || good.captured() < 2 || difference.as_ref().is_some_and(is_obvious) {
            return difference;
        }
        let reason = Reason::of_capture(good);
        Some(Difference { reason, seeds: good.captured(), weight: TACTIC_WEIGHTS[0], turns: 1 })
    }

    /// Looks for a capture, a run or a relay in turn `index` that only one line has. Even turns are
    /// the mover's, and odd turns are the opponent's.
    fn tactic(&self, index: usize) -> Option<Difference> {
        let (gaining_line, other_line) = match index.is_multiple_of(2) {
            true => (&self.better, &self.played),
            false => (&self.played, &self.better),
        };
        let turn = *gaining_line.get(index)?;
        let other = *other_line.get(index)?;
        // A gain explains nothing if it was paid for earlier, or is lost again in the next turn.
        if self.lead_difference(index + 2).or(self.lead_difference(index + 1))? <= 0 {
            return None;
        }
        let seeds = turn.stored().checked_sub(other.stored()).filter(|&gain| gain > 0)?;
        if index >= 2 && i32::from(seeds) * COST_SHARE_DIVISOR < self.cost {
            return None;
        }
        // A capture explains nothing if the other line also makes it, a turn sooner or later.
        let nearby = other_line.iter().skip(index % 2).step_by(2).take(index / 2 + 2);
        let captured_anyway = nearby.map(|turn| turn.captured()).max().unwrap_or(0);
        let extra_turns = turn.free_turns().saturating_sub(other.free_turns());
        let is_run = extra_turns > 0;
        let capture = turn.capture().filter(|capture| capture.seeds >= captured_anyway + 2);
        let reason = match capture.filter(|capture| !is_run || capture.seeds > extra_turns + 1) {
            Some(capture) => self.capture_reason(index, capture)?,
            None if turn.has_relay() => {
                *[Reason::Relays, Reason::DeniesRelay, Reason::RelaysLater].get(index)?
            }
            None if is_run => self.run_reason(index),
            None => return None,
        };
        Some(Difference { reason, seeds, weight: TACTIC_WEIGHTS[index], turns: index + 1 })
    }

    /// The reason for a capture in turn `index`.
    fn capture_reason(&self, index: usize, capture: PileCapture) -> Option<Reason> {
        let good = self.better[0];
        let threat =
            |side, position: Position| biggest_capture(&position.with_mover(side), self.variant);
        let is_threatened =
            |side, position| threat(side, position).is_some_and(|it| it.pile == capture.pile);
        Some(match index {
            0 => Reason::of_capture(good),
            // The better move is not a defence if it allows a capture that is about as large.
            1 if threat(!self.side, good.last.after)
                .is_some_and(|it| it.seeds + 2 > capture.seeds) =>
            {
                return None;
            }
            1 if is_threatened(!self.side, good.first().before) => Reason::Rescues,
            1 => Reason::DeniesCapture,
            2 if is_threatened(self.side, good.last.after) => Reason::Threatens,
            2 => Reason::CapturesLater,
            _ => Reason::DeniesCaptureLater,
        })
    }

    /// The reason for extra free turns in turn `index`.
    fn run_reason(&self, index: usize) -> Reason {
        let good = self.better[0];
        let is_taken = |threat: &Move| threat.pit == self.played[1].first().pit;
        match index {
            0 => Reason::of_run(good, self.variant),
            1 if spoiled_free_turns(good, self.variant).iter().any(is_taken) => Reason::Spoils,
            1 => Reason::DeniesRun,
            2 => Reason::RunLater,
            _ => Reason::DeniesRunLater,
        }
    }

    /// Looks for a first turn that sows more seeds into the opponent's row than the better one
    /// does.
    fn feeding(&self) -> Option<Difference> {
        // In avalanche a relay also removes seeds from the opponent's row, so this count misleads.
        if self.variant.sowing() == Sowing::Avalanche {
            return None;
        }
        let good = *self.better.first()?;
        let seeds = self.played.first()?.fed().checked_sub(good.fed())?;
        let sweeps = self.sweeps(self.side);
        let sweeps_more = sweeps.is_some_and(|(played, better)| better > played);
        let reason = match good.fed() {
            // A difference of one seed counts only if the final sweep is larger too.
            _ if seeds < 2 && !(seeds == 1 && sweeps_more) => return None,
            0 if sweeps_more && starves(good) => Reason::Starves,
            // After a free turn the seeds are fed by the engine's continuation, which the player
            // may not have chosen.
            _ if self.played[0].free_turns() > 0 => Reason::FeedsLessLater,
            0 => Reason::StaysHome,
            _ => Reason::FeedsLess,
        };
        let turns = if reason == Reason::Starves { usize::MAX } else { 1 };
        Some(Difference { reason, seeds, weight: 3, turns })
    }

    /// Looks for extra feeding in the mover's next turn. A move can use up the small moves that
    /// would have let a large pile stay in the mover's row.
    fn later_feeding(&self) -> Option<Difference> {
        let fed = |line: &[Turn]| Some((line.first()?.fed(), line.get(2)?.fed()));
        let (now, next) = fed(&self.played)?;
        let (better_now, better_next) = fed(&self.better)?;
        let seeds = (now + next).saturating_sub(better_now + better_next);
        let is_significant = self.variant.sowing() == Sowing::Single
            && next >= better_next + 2
            && i32::from(seeds) * COST_SHARE_DIVISOR >= self.cost;
        is_significant.then_some(Difference {
            reason: Reason::FeedsLessLater,
            seeds,
            weight: 1,
            turns: 3,
        })
    }

    /// Looks for a difference in how the game ends, if both lines reach the end.
    fn ending(&self) -> Option<Difference> {
        let (kept_anyway, kept) = self.sweeps(self.side)?;
        let (given, given_anyway) = self.sweeps(!self.side)?;
        let swing = (given + kept).saturating_sub(given_anyway + kept_anyway);
        let end = self.better.last()?.last;
        let goes_out = end.side == self.side && kept == 0 && end.after.lead(self.side) > 0;
        let is_late = self.played[0].first().before.seeds_in_play() <= LATE_GAME_SEEDS;
        let (reason, seeds, turns) = if goes_out
            && is_late
            && self.better.len() <= COUNTABLE_TURNS
            && self.better.len() < self.played.len()
        {
            (Reason::GoesOut, (self.cost / 2) as u8, self.better.len())
        } else if self.better[0].fed() > self.played[0].fed() {
            // The better move feeds more, so "keep seeds at home" would be a misleading reason.
            return None;
        } else if kept > kept_anyway {
            let reason = if starves(self.better[0]) { Reason::Starves } else { Reason::Sweeps };
            (reason, swing, self.better.len().min(self.played.len()))
        } else if self.better.len() > self.played.len() && given > given_anyway {
            (Reason::Lasts, swing, self.played.len())
        } else {
            return None;
        };
        let weight = match turns {
            ..=2 => 8,
            3..=6 => 4,
            7..=MAX_ENDING_TURNS if is_late => 1,
            _ => return None,
        };
        Some(Difference { reason, seeds, weight, turns: usize::MAX })
    }

    /// The seeds that `side` sweeps up in the played line and in the better line, if both reach the
    /// end of the game.
    fn sweeps(&self, side: Side) -> Option<(u8, u8)> {
        let sweep = |line: &[Turn]| {
            line.last().filter(|turn| turn.last.after.is_over()).map(|turn| turn.last.swept(side))
        };
        sweep(&self.played).zip(sweep(&self.better))
    }

    /// The mover's store lead in the better line minus that in the played line, after `turns` turns
    /// of each.
    fn lead_difference(&self, turns: usize) -> Option<i32> {
        let lead = |line: &[Turn]| {
            let ended = line.last().filter(|turn| turn.last.after.is_over());
            Some(line.get(turns - 1).or(ended)?.last.after.lead(self.side))
        };
        Some(lead(&self.better)? - lead(&self.played)?)
    }

    /// The smallest even number of turns, from four, after which the stores show the full cost.
    fn turns_to_show(&self) -> usize {
        let longest = self.played.len().max(self.better.len());
        let shows = |&turns: &usize| self.lead_difference(turns).is_some_and(|it| it >= self.cost);
        (4..=longest).step_by(2).find(shows).unwrap_or(usize::MAX)
    }
}
