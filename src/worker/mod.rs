//! The page's Web Worker, which runs searches in the background: the messages that it exchanges
//! with the page, the jobs that it runs, and the page's scheduler. Nothing here needs a browser.

mod downloads;
pub mod jobs;
pub mod protocol;
pub mod scheduler;
