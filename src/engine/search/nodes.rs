//! How a search says that it has used up its allowance.

/// The search reached its node limit. What it proved on the way stays in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfNodes;
