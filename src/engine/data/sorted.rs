//! Binary search in the text of a sorted data file, so that nothing has to be parsed at start-up.

use crate::rules::{Position, Side};

/// Normalises a position so that South is to move, as in the data files.
pub fn with_south_to_move(position: &Position) -> Position {
    if position.mover() == Side::South { *position } else { position.mirrored() }
}

/// Finds the line that begins with the position and a tab. The lines must be sorted bytewise.
pub(super) fn find_line<'a>(mut lines: &'a str, position: &Position) -> Option<&'a str> {
    let key = format!("{}\t", with_south_to_move(position));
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
