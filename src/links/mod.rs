//! Every link that the app reads or writes, and whatever else people paste. A link lives after
//! the `#`, so any static host serves it, and none of it reaches a server.

mod challenge;
mod clean;
mod live;
pub mod pasted;
mod query;
pub mod route;
mod turn;

pub use clean::split_language;
pub use query::BadLink;
pub(crate) use query::MAX_LENGTH;
