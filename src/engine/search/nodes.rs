//! The error that a search returns when its node budget runs out.

/// The error for a search that reached its node limit. Its partial results stay in the
/// transposition table, so a repeated call loses little work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfNodes;
