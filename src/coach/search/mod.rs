//! The coach's searches. Each runs one slice of nodes at a time, so that the worker can interrupt
//! it for a newer request.

mod analyst;
mod continuation;
pub mod course_maker;
mod hinter;
mod judge;
mod lines;
mod margins;
pub mod oware;
mod planner;
pub mod puzzle_maker;
mod reviewer;
mod richest;
mod slice;
mod solve_rate;
mod try_judge;
mod visible;

pub use analyst::Analyst;
pub use hinter::Hinter;
pub use reviewer::Reviewer;
pub use solve_rate::SolveRate;
pub use try_judge::TryJudge;
