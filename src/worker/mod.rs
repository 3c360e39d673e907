//! The page's Web Workers, one for each engine, which search in the background: the messages that
//! they exchange with the page, their jobs, and the page's scheduler. Nothing here needs a browser.

mod downloads;
pub mod jobs;
pub mod kalah;
mod oware;
pub mod protocol;
pub mod scheduler;
