//! The analysis page, which shows the margin of every pit and the best turn in any position.

mod best_turn;
mod editor;
mod explorer;
mod page;
mod share_board;

pub use page::AnalysisPage;
