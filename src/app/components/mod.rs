//! The pieces that pages are made of. None of them knows a rule: they draw what the core gives.

mod board;
mod board_tools;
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
mod masthead;
mod notices;
mod opponent_sheet;
mod paste;
mod reading;
mod record_strip;
mod rules_panel;
mod seat;
mod settings;
mod share;
mod stage;
mod status;
mod timeline;

#[cfg(test)]
pub use board::Board;
pub use board::{BoardEditor, Mark, NamedBoard, Offer, Options, Seats, Shape, StillBoard};
pub use board_tools::{SoundButton, TurnButton};
pub use button::{Button, ButtonLink, Icon, Look};
pub use chart::{MarginGraph, TrendChart};
pub use confetti::Confetti;
pub use diagram::DiagramCard;
pub use dialog::{Confirmation, Dialog};
pub use engine_status::EngineStatus;
pub use fields::{Choice, Menu, NameField, named};
pub use heading::Heading;
pub use ladder::{Crowns, Emblem};
pub use masthead::Masthead;
pub use notices::Notices;
pub use opponent_sheet::OpponentSheet;
pub use paste::{PasteBox, PasteLink};
pub use reading::ReadingNote;
pub use record_strip::{OutcomeMark, RecentGames, RecordStrip};
pub use rules_panel::RulesButton;
#[cfg(test)]
pub use rules_panel::RulesPanel;
pub use share::{ShareButton, ShareLink, ShareText};
pub use stage::{Stage, board_options};
pub use timeline::{MoveList, Steps};
