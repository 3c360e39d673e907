//! Everything that touches the browser outside the view. It knows nothing of the app's state.

pub mod clock;
pub mod device;
pub mod dom;
pub mod files;
pub mod keys;
pub mod language;
pub mod relay;
pub mod repeats;
pub mod seal;
pub mod sound;
pub mod timer;
pub mod worker;
