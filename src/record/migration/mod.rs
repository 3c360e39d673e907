//! Converts what earlier releases stored into the current format. All conversions belong in this
//! folder, so that the rest of the record deals with one format.
//!
//! There are two ways in: [`storage`] at start-up, and [`backup`] when a file is loaded. Both use
//! [`values`] for the settings and for each game.

pub(super) mod backup;
pub(super) mod storage;
mod values;
