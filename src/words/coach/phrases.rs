//! Noun phrases that several of the coach's sentences share.

use crate::{rules::Pit, words::pits_in_order};

/// A longer turn is named by its first pit.
const MOST_LISTED: usize = 5;

/// "a win by 4", "a draw", "a loss by 2".
pub(super) fn result(margin: i32) -> String {
    match margin {
        0 => "a draw".to_owned(),
        1.. => format!("a win by {margin}"),
        _ => format!("a loss by {}", -margin),
    }
}

/// "a free turn", "3 free turns".
pub(super) fn free_turns(count: u8) -> String {
    if count == 1 { "a free turn".to_owned() } else { format!("{count} free turns") }
}

/// "none", "3".
pub(super) fn amount(count: u8) -> String {
    if count == 0 { "none".to_owned() } else { count.to_string() }
}

/// A turn as the subject of a sentence: "Pit 4", "Playing 6, then 4".
pub(super) fn turn(pits: &[Pit]) -> String {
    match pits {
        [only] => format!("Pit {only}"),
        [first, ..] if pits.len() > MOST_LISTED => format!("A turn that starts with pit {first}"),
        _ => format!("Playing {}", pits_in_order(pits)),
    }
}
