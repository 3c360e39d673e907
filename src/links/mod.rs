//! Every link that the app reads or writes, and whatever else people paste.
//!
//! A link is the part of an address from the `#`, so it works on any static host and never reaches
//! a server. It parses to a [`link::Link`], which is either a page or a command.

mod challenge;
mod clean;
pub mod command;
pub mod link;
pub mod pasted;
mod query;
pub mod route;
mod turn;

pub use clean::split_language;
pub use query::BadLink;
pub(crate) use query::MAX_LENGTH;
