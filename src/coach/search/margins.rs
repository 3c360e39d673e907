//! The engine's bounds and guesses, as values.

use crate::{
    coach::value::Value,
    engine::search::root::{Candidate, Goal, Root},
    rules::Pit,
};

/// The mover's margin after `pit`, if it can be played.
pub(super) fn of_move(root: &Root, pit: Pit) -> Option<Value> {
    root.candidate(pit).map(|it| Value::new(root.margin(it.likely_share()), it.is_exact()))
}

/// The mover's margin with best play.
pub(super) fn of_position(root: &Root) -> Value {
    let share = root.leader().map_or(0, Candidate::likely_share);
    Value::new(root.margin(share), root.has_reached(Goal::Best))
}
