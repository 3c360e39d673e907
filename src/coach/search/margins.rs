//! Converts the engine's bounds and estimates into margins and verdicts.

use crate::{
    coach::{
        value::{Estimate, Value},
        verdict::Verdict,
    },
    engine::{
        data::bounds::Bounds,
        search::root::{Candidate, Goal, Root},
    },
    rules::{Pit, Side},
};

/// The mover's margin after `pit`, or `None` if the pit cannot be played.
pub(super) fn of_move(root: &Root, pit: Pit) -> Option<Value> {
    root.candidate(pit).map(|it| value(root, [it.low, it.likely_share(), it.high], it.is_exact()))
}

/// The mover's margin with best play.
pub(super) fn of_position(root: &Root) -> Value {
    let share = root.leader().map_or(0, Candidate::likely_share);
    let Bounds { least, most, .. } = root.bounds();
    value(root, [least, share, most], root.has_reached(Goal::Best))
}

/// What the root's bounds and estimates say of playing `pit`, without an explanation.
pub(super) fn verdict(root: &Root, pit: Pit) -> Verdict {
    let position = root.position();
    Verdict {
        side: position.mover(),
        pit,
        best: of_position(root),
        kept: of_move(root, pit).expect("the move is legal"),
        is_result_proven: root.has_reached(Goal::ResultOf(pit)),
        is_forced: root.candidates().len() == 1,
        was_decided: Side::ALL.iter().any(|&side| position.has_won(side)),
        explanation: None,
        likely_grade: None,
    }
}

/// The mean cost of the legal moves, in hundredths of a seed.
pub(super) fn random_move_cost(root: &Root) -> i32 {
    let best = of_position(root).best_guess();
    let total: i32 = root.candidates().iter().map(|it| best - root.margin(it.likely_share())).sum();
    100 * total / root.candidates().len() as i32
}

/// Whether every other move is proven worse than `pit`.
pub(super) fn is_only_best(root: &Root, pit: Pit) -> bool {
    root.candidates().iter().all(|it| it.pit == pit || it.high < root.best_lower_bound())
}

fn value(root: &Root, shares: [i32; 3], is_proven: bool) -> Value {
    let [least, guess, most] = shares.map(|share| root.margin(share));
    if is_proven { Value::Proven(guess) } else { Value::Estimated(Estimate { guess, least, most }) }
}
