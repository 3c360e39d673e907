//! The two pages on which a game is played: against someone here, and by link.

mod by_link;
mod challenge;
mod deleted;
mod ending;
mod hint;
mod invitation;
mod play;
mod result;
mod table;

pub use by_link::LinkPage;
pub use challenge::ChallengePage;
pub use play::PlayPage;
