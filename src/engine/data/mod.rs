//! The generated files that ship with the engine, and the code that reads or makes them.

pub mod atlas;
pub mod book;
pub mod bounds;
pub mod fair;
pub mod guide_training;
mod lessons;
pub mod samples;
pub mod sorted;
pub mod training;
pub mod won;
