//! Everything that touches the browser outside the view.

pub mod builds;
pub mod clock;
pub mod dom;
pub mod engine;
pub mod files;
pub mod keys;
pub mod shelf;
pub mod sound;
