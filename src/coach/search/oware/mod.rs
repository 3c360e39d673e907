//! The coach's searches for Oware. Few positions can be proven, so these go by the engine's
//! estimates, and add whatever proof a small budget finds.

mod adviser;
mod judge;
pub mod puzzle_maker;
mod reviewer;

pub use adviser::{Analyst, hint};
pub use judge::judge_try;
pub use reviewer::Reviewer;
