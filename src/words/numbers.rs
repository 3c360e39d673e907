//! Formats numbers, counts with their nouns, lists and paragraphs.

use crate::{rules::Pit, say};

pub fn seeds(count: u32) -> String {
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

/// Formats a number with its sign: "+4", "0" or "−4".
pub fn signed(number: i32) -> String {
    match number {
        1.. => format!("+{number}"),
        0 => "0".to_owned(),
        _ => format!("−{}", number.unsigned_abs()),
    }
}

/// Lists pits in ascending order as alternatives: "2 or 5".
pub(super) fn any_of(pits: &[Pit]) -> String {
    let in_order = Pit::ALL.iter().filter(|pit| pits.contains(pit)).map(Pit::to_string);
    in_order.reduce(|first, last| say!("list-or", first, last)).unwrap_or_default()
}

/// Lists items as "1, 2 and 5".
pub(super) fn all_of(items: &[impl ToString]) -> String {
    let Some((last, others)) = items.split_last() else { return String::new() };
    let last = last.to_string();
    let others = others.iter().map(ToString::to_string);
    match others.reduce(|first, last| say!("list-comma", first, last)) {
        Some(first) => say!("list-and", first, last),
        None => last,
    }
}

/// Joins sentences, and skips empty ones. The separator is a message, because not every language
/// puts a space between sentences.
pub fn paragraph(sentences: &[&str]) -> String {
    let non_empty = sentences.iter().filter(|it| !it.is_empty()).map(|&it| it.to_owned());
    non_empty.reduce(|first, last| say!("two-sentences", first, last)).unwrap_or_default()
}
