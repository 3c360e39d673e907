//! A game, move by move, with or without the coach's review.

mod browse;
mod controller;
mod findings;
mod page;

pub use page::ReplayPage;
