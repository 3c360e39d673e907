//! One module a page, or a folder where a page has several parts.

mod analysis;
mod dead_end;
mod game;
mod history;
mod learn;
mod lesson;
mod practice;
mod puzzles;
mod replay;
mod solver;

pub use analysis::AnalysisPage;
pub use dead_end::DeadEnd;
pub use game::{PlayPage, RemoteGamePage};
pub use history::HistoryPage;
pub use learn::{RulesPage, TipsPage};
pub use lesson::LessonPage;
pub use practice::PracticePage;
pub use puzzles::PuzzlesPage;
pub use replay::ReplayPage;
pub use solver::SolverPage;
