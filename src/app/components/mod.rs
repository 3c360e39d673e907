//! The parts that pages are made of. None of them knows a rule.

mod board;
mod chart;
mod controls;
mod diagram;
mod dialogs;
mod holes;
mod new_game;
mod notices;
mod record_strip;
mod rules_panel;
mod scoreboard;
mod seeds;
mod settings;
mod share;
mod timeline;

pub use board::{Board, Offer, Seats};
pub use chart::Chart;
pub use controls::{
    Button, button, choice, filter_by, icon_button, link, panel, paragraph, text_field,
};
pub use diagram::DiagramCard;
pub use dialogs::Dialogs;
pub use new_game::{level_choice, starter_choice};
pub use notices::{Notices, engine_failure};
pub use record_strip::{RecordStrip, result_mark};
pub use rules_panel::RulesPanel;
pub use scoreboard::{Scoreboard, worth};
pub use share::share_link;
pub use timeline::Timeline;
