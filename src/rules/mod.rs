//! The rules of Kalah: positions, sowing, house rules and notation.

mod game;
mod house;
mod notation;
mod pit;
mod position;
mod side;
mod sowing;

pub use game::Game;
pub use house::{Capture, OptionError, Rules, Seeds};
pub use notation::{MovesError, PositionError};
pub use pit::{Hole, Pit};
pub use position::Position;
pub use side::Side;
pub use sowing::{Event, IllegalMove, Landing, Move};

pub(crate) use house::keywords;
