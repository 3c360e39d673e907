//! The best pit, and one true thing that it does.

use serde::{Deserialize, Serialize};

use super::{
    reason::{ENDING_TURNS, Run},
    turn::{Catch, Turn, biggest_catch, fed, rescued, swept, turns},
    value::Value,
};
use crate::rules::{Move, Pit, Position, Sowing, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub pit: Pit,
    pub idea: Idea,
    /// The mover's margin. If it is an estimate, the pit only looks best.
    pub margin: Value,
}

/// What the hinted move does. Those that look past the mover's own turn come only with a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    OnlyMove,
    /// It begins a turn that stores this much, and takes the store past half the seeds.
    PassesHalf {
        stored: u8,
    },
    Captures {
        seeds: u8,
    },
    /// It begins a turn with free turns, or in avalanche one that stores several seeds.
    Runs {
        run: Run,
        catch: Option<Catch>,
    },
    /// The opponent threatened to capture a pile of this many, and can no longer.
    Rescues {
        seeds: u8,
    },
    /// It ends the game, and the opponent sweeps up this many.
    EndsGame {
        conceded: u8,
    },
    /// After the best reply, the mover captures.
    PreparesCapture(Catch),
    /// After the best reply, the mover has free turns.
    PreparesRun(Run),
    /// It gives nothing away, and best play ends with the mover sweeping up this many.
    Hoards {
        swept: u8,
    },
    /// The opponent had a free turn from this pit, and now has none.
    SpoilsFreeTurn(Pit),
    /// It allows no capture, where the `rival` pit allows one of this many.
    AvoidsCapture {
        rival: Pit,
        seeds: u8,
    },
    /// It drops no seed in the other row, where another move would.
    KeepsSeeds,
    /// The gain shows only later.
    Deep,
}

/// The point of the first move of `line`, which holds at least the mover's whole turn. Any moves
/// after that are proven best. It is the first idea that is true, the most immediate first.
pub(super) fn idea(line: &[Move], variant: Variant) -> Idea {
    let turns = turns(line);
    let Some(&turn) = turns.first() else { return Idea::Deep };
    let played = &turn.moves[0];
    if played.before.legal_moves().count() == 1 {
        return Idea::OnlyMove;
    }
    in_the_turn(turn, variant)
        .or_else(|| rescued(played, variant).map(|seeds| Idea::Rescues { seeds }))
        .or_else(|| turns.get(2).copied().and_then(preparation))
        .or_else(|| hoard(played, &turns))
        .or_else(|| spoiled(played, variant))
        .or_else(|| avoided(played, variant))
        .or_else(|| {
            let next = turns.get(2).filter(|next| next.free_turns() > 0)?;
            Some(Idea::PreparesRun(Run::of(*next)))
        })
        .or_else(|| {
            let mut moves = played.before.moves_by(variant);
            (fed(played) == 0 && moves.any(|it| fed(&it) > 0)).then_some(Idea::KeepsSeeds)
        })
        .unwrap_or(Idea::Deep)
}

/// Whether the mover of `turn` holds more than half the seeds after it, and did not before.
fn passes_half(turn: Turn) -> bool {
    let side = turn.last.side;
    let start = turn.moves[0].before;
    let half = start.holes().iter().sum::<u8>() / 2;
    start.store(side) <= half && start.store(side) + turn.stored() > half
}

fn in_the_turn(turn: Turn, variant: Variant) -> Option<Idea> {
    let run = Run::of(turn);
    let is_avalanche = variant.sowing() == Sowing::Avalanche;
    Some(match turn.catch() {
        _ if is_avalanche && passes_half(turn) => Idea::PassesHalf { stored: run.stored },
        catch if run.free_turns > 0 => Idea::Runs { run, catch },
        Some(Catch { seeds, .. }) => Idea::Captures { seeds },
        None if turn.last.after.is_over() => {
            Idea::EndsGame { conceded: swept(turn.last, !turn.last.side) }
        }
        None if is_avalanche && run.stored > 1 => Idea::Runs { run, catch: None },
        None => return None,
    })
}

fn preparation(next: Turn) -> Option<Idea> {
    match next.catch().filter(|catch| catch.seeds >= 3) {
        Some(catch) => Some(Idea::PreparesCapture(catch)),
        None => (next.free_turns() >= 2).then(|| Idea::PreparesRun(Run::of(next))),
    }
}

fn hoard(played: &Move, turns: &[Turn]) -> Option<Idea> {
    let swept = swept(turns.last()?.last, played.side);
    (fed(played) == 0 && swept >= 3 && turns.len() <= ENDING_TURNS)
        .then_some(Idea::Hoards { swept })
}

fn spoiled(played: &Move, variant: Variant) -> Option<Idea> {
    let free_turn = |position: Position| position.moves_by(variant).find(Move::goes_again);
    let threat = free_turn(Position::new(played.before.holes(), !played.side).ok()?)?;
    free_turn(played.after).is_none().then_some(Idea::SpoilsFreeTurn(threat.pit))
}

fn avoided(played: &Move, variant: Variant) -> Option<Idea> {
    if biggest_catch(&played.after, variant).is_some() {
        return None;
    }
    let rivals = played.before.moves_by(variant).filter(|rival| !rival.goes_again());
    let risks = rivals.filter_map(|it| Some((biggest_catch(&it.after, variant)?.seeds, it.pit)));
    risks.max().map(|(seeds, rival)| Idea::AvoidsCapture { rival, seeds })
}
