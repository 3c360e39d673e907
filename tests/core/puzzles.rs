//! The coach's puzzles.
