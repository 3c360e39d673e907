//! Describes a margin: who is ahead, and by how much.

use crate::{
    coach::value::Value,
    rules::Side,
    say,
    words::{Players, signed},
};

/// A short label for a pit or a list: "+4" if the value is proven, and "≈+4" if it is not.
pub fn label(value: Value) -> String {
    match value {
        Value::Proven(number) => signed(number),
        Value::Estimated(estimate) => format!("≈{}", signed(estimate.guess())),
    }
}

/// Describes the margin of `side` in a sentence that names the winner: "With best play, you win by
/// 4."
pub(crate) fn outlook(players: &Players, side: Side, margin: Value) -> String {
    let who = players.who(if margin.best_guess() > 0 { side } else { !side });
    let (least, most) = margin.bounds();
    let best_lower_bound = least.max(-most);
    match (least == most, margin.best_guess().abs()) {
        (true, 0) => say!("outlook-draw").to_owned(),
        (true, count) => say!("outlook-win", count, who),
        (false, _) if best_lower_bound > 0 => {
            say!("outlook-win-at-least", count = best_lower_bound, who)
        }
        (false, 0) => say!("outlook-level").to_owned(),
        (false, count) => say!("outlook-ahead", count, who),
    }
}
