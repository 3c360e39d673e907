//! The pieces that pages are made of. None of them knows a rule: they draw what the core gives.

mod board;
mod button;
mod chart;
mod confetti;
mod diagram;
mod dialog;
mod engine_status;
mod fields;
mod heading;
mod house_rules;
mod ladder;
mod notices;
mod opponent_sheet;
mod paste;
mod reading;
mod record_strip;
mod rules_panel;
mod scoreboard;
mod settings;
mod share;
mod stage;
mod timeline;

pub use board::{Board, BoardEditor, Mark, Offer, Options, Seats, Shape};
pub use button::{Button, ButtonLink, Icon, Look};
pub use chart::{MarginGraph, TrendChart};
pub use confetti::Confetti;
pub use diagram::DiagramCard;
pub use dialog::{Confirmation, Dialog};
pub use engine_status::EngineStatus;
pub use fields::{Choice, Menu, NameField, named};
pub use heading::Heading;
pub use ladder::{Crowns, Emblem};
pub use notices::Notices;
pub use opponent_sheet::OpponentSheet;
pub use paste::{PasteBox, PasteLink};
pub use reading::ReadingNote;
pub use record_strip::{OutcomeMark, RecordStrip};
pub use rules_panel::RulesButton;
#[cfg(test)]
pub use rules_panel::RulesPanel;
pub use settings::{KeysDialog, SettingsDialog};
pub use share::{ShareButton, ShareLink, ShareText};
pub use stage::{Stage, board_options};
pub use timeline::{MoveList, Steps};
