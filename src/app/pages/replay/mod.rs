//! A game, move by move, with or without the coach's review.

mod browse;
mod findings;
mod page;
mod study;

pub use page::ReplayPage;
