//! A game as a player meets it: its state and reducer, the choices that start it, and its frames.

pub mod animation;
pub mod challenge;
pub(crate) mod checksum;
pub mod choices;
pub mod draft;
pub mod editor;
pub(crate) mod form;
pub mod head_start;
pub mod house;
pub mod identity;
pub mod live;
pub mod mood;
pub mod outcome;
pub mod preview;
pub mod rung;
pub mod scene;
pub mod session;
pub mod settings;
pub mod sheet;
pub mod turns;
pub(crate) mod typing;
pub mod warning;
