//! The generated data that ships with the engine, and the code that reads it or trains it.

pub mod atlas;
pub mod book;
pub mod bounds;
pub mod fair;
pub mod file;
pub(super) mod fitting;
pub mod ordering_training;
mod ordering_training_data;
pub mod packed;
pub mod samples;
pub mod six_seed_results;
pub mod sorted;
pub mod store;
pub mod value_training;
