//! The rules of Kalah and Oware: positions, sowing, house rules and notation.

mod by_side;
mod digits;
mod drawing;
mod event;
mod game;
mod game_type;
mod house_rules;
mod kalah;
mod keywords;
mod moves;
mod notation;
pub(crate) mod oware;
mod pit;
mod play;
mod position;
mod reading;
mod side;
mod sowing;
mod variant;

#[doc(hidden)]
pub use by_side::BySide;
pub(crate) use digits::{digit, normalise_to_ascii};
pub(crate) use drawing::is_drawing;
pub use event::{Chain, Ending, Event, Landing, Transfer};
pub use game::Game;
pub use game_type::GameType;
pub use house_rules::{Rules, Seeds};
pub use keywords::OptionError;
pub use moves::MovesError;
pub use pit::{Hole, Pit};
pub use play::{IllegalMove, Move};
pub use position::{Position, PositionError};
#[doc(hidden)]
pub use reading::{Layout, Reading, Stores};
pub use side::Side;
pub use variant::{Capture, Sowing, Variant, VariantError};

pub(crate) use keywords::keywords;
pub(crate) use moves::is_letter_notation;
