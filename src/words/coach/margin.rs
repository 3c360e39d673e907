//! Who stands better, and by how much.

use crate::{
    coach::value::Value,
    rules::Side,
    words::{Players, Who, signed},
};

/// For a pit or a list: "+4" if proven, "≈+4" if not.
pub fn label(value: Value) -> String {
    match value {
        Value::Proven(number) => signed(number),
        Value::Estimated(estimate) => format!("≈{}", signed(estimate.guess())),
    }
}

/// What `side`'s margin means, with the winner named: "With best play, you win by 4."
pub(crate) fn outlook(players: &Players, side: Side, margin: Value) -> String {
    let leader = players.who(if margin.best_guess() > 0 { side } else { !side });
    let by = margin.best_guess().abs();
    match (margin, leader) {
        (Value::Proven(0), _) => "With best play, it is a draw.".to_owned(),
        (Value::Proven(_), Who::You) => format!("With best play, you win by {by}."),
        (Value::Proven(_), Who::Named(name)) => format!("With best play, {name} wins by {by}."),
        (Value::Estimated(_), _) if by == 0 => "Not proven: the game looks level.".to_owned(),
        (Value::Estimated(_), Who::You) => format!("Not proven: you seem about {by} ahead."),
        (Value::Estimated(_), Who::Named(name)) => {
            format!("Not proven: {name} seems about {by} ahead.")
        }
    }
}
