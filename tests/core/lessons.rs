//! The coach's lessons.
