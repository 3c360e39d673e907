//! Fair boards: starting positions that differ from the usual one by a seed or two, each proven to
//! be a draw.

use crate::rules::{Position, Rules};

/// The fair boards, one position per line.
pub const LINES: &str = include_str!("fair.tsv");

/// Whether the boards are proven draws under these rules. Either side may move first.
pub fn applies_to(rules: Rules) -> bool {
    rules.are_standard()
}

/// Returns every fair board, with South to move.
pub fn starts() -> Vec<Position> {
    LINES.lines().map(|line| line.parse().expect("the shipped boards are tested")).collect()
}
