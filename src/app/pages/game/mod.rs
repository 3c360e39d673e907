//! The pages on which a game is played: against someone here, by link, and live.

mod by_link;
mod challenge;
mod deleted;
mod ending;
mod hint;
mod invitation;
mod live;
mod play;
mod remote;
mod result;
mod table;

pub use play::PlayPage;
pub use remote::RemoteGamePage;
