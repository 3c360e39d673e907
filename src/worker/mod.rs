//! What the page asks of its Web Worker, and how the worker does it. Nothing here needs a browser.

pub mod jobs;
pub mod protocol;
pub mod scheduler;
