//! Numbers with their nouns.

use crate::rules::Pit;

pub fn seeds(count: u8) -> String {
    if count == 1 { "1 seed".to_owned() } else { format!("{count} seeds") }
}

pub fn games(count: usize) -> String {
    if count == 1 { "1 game".to_owned() } else { format!("{count} games") }
}

pub fn moves(count: usize) -> String {
    if count == 1 { "1 move".to_owned() } else { format!("{count} moves") }
}

/// "+4", "0", "−4".
pub fn signed(number: i32) -> String {
    match number {
        1.. => format!("+{number}"),
        0 => "0".to_owned(),
        _ => format!("−{}", number.unsigned_abs()),
    }
}

/// "3", "3, then 6", "6, 5, then 2".
pub fn pits_in_order(pits: &[Pit]) -> String {
    let numbers: Vec<String> = pits.iter().map(Pit::to_string).collect();
    match numbers.as_slice() {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("{}, then {last}", earlier.join(", "))
        }
        _ => numbers.concat(),
    }
}

/// "2 or 5".
pub(super) fn any_of(pits: &[Pit]) -> String {
    let in_order = Pit::ALL.iter().filter(|pit| pits.contains(pit));
    in_order.map(Pit::to_string).collect::<Vec<_>>().join(" or ")
}
