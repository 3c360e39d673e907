//! Counts with their nouns, and lists.

use crate::{rules::Pit, say};

pub fn seeds(count: u8) -> String {
    say!("seeds", count)
}

pub fn games(count: usize) -> String {
    say!("games", count)
}

pub fn moves(count: usize) -> String {
    say!("move-count", count)
}

pub fn number(count: usize) -> String {
    say!("number", count)
}

/// "+4", "0", "−4".
pub fn signed(number: i32) -> String {
    match number {
        1.. => format!("+{number}"),
        0 => "0".to_owned(),
        _ => format!("−{}", number.unsigned_abs()),
    }
}

/// "2 or 5".
pub(super) fn any_of(pits: &[Pit]) -> String {
    let in_order = Pit::ALL.iter().filter(|pit| pits.contains(pit)).map(Pit::to_string);
    in_order.reduce(|first, last| say!("list-or", first, last)).unwrap_or_default()
}

/// "1, 2 and 5".
pub(super) fn all_of(pits: &[Pit]) -> String {
    let Some((&last, others)) = pits.split_last() else { return String::new() };
    let others =
        others.iter().map(Pit::to_string).reduce(|first, last| say!("list-comma", first, last));
    others.map_or(last.to_string(), |first| say!("list-and", first, last))
}

/// Whole sentences, one after another. Not every language puts a space between them.
pub fn paragraph(sentences: &[&str]) -> String {
    let said = sentences.iter().filter(|it| !it.is_empty()).map(|&it| it.to_owned());
    said.reduce(|first, last| say!("two-sentences", first, last)).unwrap_or_default()
}
