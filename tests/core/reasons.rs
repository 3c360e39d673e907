//! The coach's reasons.
