//! The analysis board: any position, with the margin of every pit and the best whole turn.

mod best_turn;
mod editor;
mod explorer;
mod page;

pub use page::AnalysisPage;
