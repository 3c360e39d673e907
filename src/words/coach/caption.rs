//! The caption type that rule diagrams and tips share.

/// The text that goes with a diagram.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub title: &'static str,
    /// The introduction, shown before the moves are played.
    pub text: &'static str,
    /// The conclusion, shown after the moves are played.
    pub moral: &'static str,
}
