//! The pieces that pages are made of. They draw what the core gives, and decide no rule.

mod board;
mod board_tools;
mod button;
mod chart;
mod coach_note;
mod confetti;
mod diagram;
mod dialog;
mod engine_status;
mod exercise;
mod fields;
mod heading;
mod house_rules;
mod ladder;
mod masthead;
mod notices;
mod opponent_sheet;
mod paste;
mod player_label;
mod reading;
mod record_strip;
mod rules_panel;
mod settings;
mod share;
mod stage;
mod status;
mod timeline;

#[cfg(test)]
pub use board::Board;
pub use board::{BoardEditor, BoardOptions, Mark, NamedBoard, Playable, Seats, Shape, StillBoard};
pub use board_tools::{SoundButton, TurnButton};
pub use button::{Button, ButtonLink, Icon, Look};
pub use chart::{MarginGraph, TrendChart};
pub use coach_note::{CoachNote, IdeaLink};
pub use confetti::Confetti;
pub use diagram::{DiagramBoard, DiagramCard, follow_lesson};
pub use dialog::{ConfirmationDialog, Dialog};
pub use engine_status::EngineStatus;
pub use exercise::ExerciseView;
pub use fields::{NameField, RadioGroup, Select, named};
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
