//! The two pages on which a game is played: against someone here, and by link.

mod by_link;
mod deleted;
mod ending;
mod hint;
mod invitation;
mod play;
mod table;

pub use by_link::LinkPage;
pub use play::PlayPage;
