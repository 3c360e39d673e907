//! A game as a player meets it: its state and reducer, what is said and drawn about it, its
//! links, and the record that it ends in.

pub mod archive;
pub mod backup;
pub mod form;
pub mod format;
pub mod narration;
pub mod record;
pub mod route;
pub mod scene;
pub mod session;
pub mod set_up;
pub mod settings;
pub mod statistics;
mod tabs;
