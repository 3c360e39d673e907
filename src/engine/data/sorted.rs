//! Finds a position's line in a sorted data file where it lies, so that nothing is read at start-up.

use crate::rules::{Position, Side};

/// The position as the data files keep it.
pub fn from_south(position: &Position) -> Position {
    if position.mover() == Side::South { *position } else { position.mirrored() }
}

/// The line that begins with the position and a tab. The lines must be in byte order.
pub(super) fn line_of<'a>(mut lines: &'a str, position: &Position) -> Option<&'a str> {
    let key = format!("{}\t", from_south(position));
    while !lines.is_empty() {
        let start = lines[..lines.len() / 2].rfind('\n').map_or(0, |newline| newline + 1);
        let (line, after) = lines[start..].split_once('\n').unwrap_or((&lines[start..], ""));
        if line.starts_with(&key) {
            return Some(line);
        }
        lines = if line < key.as_str() { after } else { &lines[..start] };
    }
    None
}
