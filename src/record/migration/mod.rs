//! Converts what earlier releases stored into the current format. Nothing outside this folder
//! knows about the old formats.
//!
//! There are two ways in: [`storage`] at start-up, and [`backup`] when a file is loaded. Both use
//! [`values`] for the settings and for each game.

pub(super) mod backup;
pub(super) mod storage;
mod values;
