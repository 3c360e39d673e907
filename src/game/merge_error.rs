//! The reasons why a merge can leave a game unchanged.

/// Why another copy of a game was not merged into ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MergeError {
    /// The other copy is the same as ours, or older.
    NothingNew,
    /// The two copies disagree, and only the player can decide between them.
    Conflict,
}
