//! What the coach says: hints, reviews, analysis, puzzles and lessons.
