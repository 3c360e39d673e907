//! Fair boards: starts a seed or two from the usual one, each proven to be a draw.

use crate::rules::{Position, Rules};

/// A position a line.
pub const LINES: &str = include_str!("fair.tsv");

/// Whether the boards are proven under these rules, whoever moves first.
pub fn applies_to(rules: Rules) -> bool {
    rules.are_standard()
}

/// Every fair board, with South to move.
pub fn starts() -> Vec<Position> {
    LINES.lines().map(|line| line.parse().expect("the shipped boards are tested")).collect()
}
