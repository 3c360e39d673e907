//! The one board, for play, replay, lessons, puzzles and analysis. It stands alone: it is given
//! its state, the legal moves and its options.

mod arrows;
mod drawing;
mod editor;
mod geometry;
mod holes;
mod inputs;
mod named;
mod playable;
mod seeds;
mod wood;

pub use editor::BoardEditor;
pub use geometry::Shape;
pub use inputs::{BoardOptions, Mark, Playable, Seats};
pub use named::{NamedBoard, StillBoard};
pub use playable::Board;
