//! The analysis board: any position, with the margin of every pit and the best whole turn.

mod answer;
mod editor;
mod page;
mod variation;

pub use page::AnalysisPage;
