//! What visibly goes wrong after a try. It is told of the try's own line, so it spoils no answer.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    reason::{ENDING_TURNS, Reason, Run, TACTICS, When},
    turn::{Catch, Turn, swept, turns},
};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setback {
    /// The opponent captures.
    Capture { catch: Catch, when: When },
    /// The opponent has free turns, or in avalanche a rich turn.
    Run { run: Run, when: When },
    /// The mover runs out of seeds, and the opponent sweeps up.
    Sweep { swept: u8 },
    /// The turn drops this many seeds in the other row, which is more than it need.
    Feeds { seeds: u8 },
    /// The mover's first `turns` store this many in all, which is less than they could.
    StoresLittle { turns: u8, stored: u8 },
    /// The mover sweeps up this many, which is less than they could.
    SweepsLittle { swept: u8 },
}

/// A blow that weighs less, such as two seeds captured three turns on, is no explanation.
const LEAST_WEIGHT: u32 = 6;

/// The setback, and as much of `played` as shows it. `reason` is that of the same two lines.
///
/// It is the first that applies of: the reason, if that is a capture or a run allowed or a row
/// emptied; the opponent's heaviest blow; the seeds fed to the other row, or a small sweep; and how
/// little the mover's next turns store.
pub(super) fn setback<'a>(
    played: &'a [Move],
    better: &[Move],
    reason: Reason,
) -> Option<(Setback, &'a [Move])> {
    let line = turns(played);
    let better = turns(better);
    let reply = |when: When| 2 * when as usize + 2;
    let (setback, shown) = match reason {
        Reason::CaptureAllowed { catch, when } => (Setback::Capture { catch, when }, reply(when)),
        Reason::RunAllowed { run, when, .. } => (Setback::Run { run, when }, reply(when)),
        Reason::RowEmptied { swept, .. } => (Setback::Sweep { swept }, line.len()),
        _ => blow(&line).or_else(|| match reason {
            Reason::FedOtherRow { seeds, .. } => Some((Setback::Feeds { seeds }, 2)),
            Reason::SweepMissed { instead, .. } => {
                Some((Setback::SweepsLittle { swept: instead }, line.len()))
            }
            _ => shortfall(&line, &better),
        })?,
    };
    Some((setback, &played[..line.iter().take(shown).map(|turn| turn.moves.len()).sum()]))
}

/// The heaviest thing that the opponent does, and how many turns it takes to see.
fn blow(line: &[Turn]) -> Option<(Setback, usize)> {
    let replies = line.iter().enumerate().skip(1).step_by(2).zip(TACTICS);
    let tactics = replies.filter_map(|((index, &turn), (when, weight))| {
        let (setback, seeds) = match (turn.catch(), Run::of(turn)) {
            (Some(catch), _) => (Setback::Capture { catch, when }, catch.seeds),
            (None, run) if run.free_turns >= 2 => (Setback::Run { run, when }, run.stored),
            _ => return None,
        };
        Some((u32::from(seeds) * weight, setback, index + 1))
    });
    let swept = swept(line.last()?.last, !line[0].last.side);
    let weight = match line.len() {
        ..=6 => 3,
        7..=ENDING_TURNS => 1,
        _ => 0,
    };
    let sweep = (u32::from(swept) * weight, Setback::Sweep { swept }, line.len());
    // The first of equals is the one that shows soonest.
    let blows = tactics.chain([sweep]).filter(|it| it.0 >= LEAST_WEIGHT);
    blows.min_by_key(|it| Reverse(it.0)).map(|(_, setback, shown)| (setback, shown))
}

/// The fewest turns of the mover's that store less than those of the better line.
fn shortfall(line: &[Turn], better: &[Turn]) -> Option<(Setback, usize)> {
    (1..=TACTICS.len()).find_map(|count| {
        let total = |line: &[Turn]| -> Option<u8> {
            Some(line.get(..2 * count - 1)?.iter().step_by(2).map(|turn| turn.stored()).sum())
        };
        let stored = total(line)?;
        let possible = total(better)?;
        let setback = Setback::StoresLittle { turns: count as u8, stored };
        (stored < possible).then_some((setback, 2 * count))
    })
}
