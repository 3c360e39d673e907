//! Converts the engine's bounds and estimates into margins.

use crate::{
    coach::value::{Estimate, Value},
    engine::{
        data::bounds::Bounds,
        search::root::{Candidate, Goal, Root},
    },
    rules::Pit,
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

fn value(root: &Root, shares: [i32; 3], is_proven: bool) -> Value {
    let [least, guess, most] = shares.map(|share| root.margin(share));
    if is_proven { Value::Proven(guess) } else { Value::Estimated(Estimate { guess, least, most }) }
}
