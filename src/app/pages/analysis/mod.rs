//! The analysis board: any position, with the margin of every pit and the best whole turn.

mod best_turn;
mod editor;
mod explorer;
mod page;
mod share_board;

pub use page::AnalysisPage;
