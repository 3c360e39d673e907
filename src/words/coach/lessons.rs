//! The captions of the rule diagrams, and the instructions of the beginner's lesson.

pub use super::caption::Caption;
use super::tips;
use crate::{coach::lessons::Topic, say, study::lesson::Prompt};

/// The caption of any diagram, whether it shows a rule or a tip.
pub fn caption(topic: Topic) -> Caption {
    let (title, text, moral) = match topic {
        Topic::Sowing => (say!("rule-sowing"), say!("rule-sowing-text"), say!("rule-sowing-moral")),
        Topic::Stores => (say!("rule-stores"), say!("rule-stores-text"), say!("rule-stores-moral")),
        Topic::FreeTurn => {
            (say!("rule-free-turn"), say!("rule-free-turn-text"), say!("rule-free-turn-moral"))
        }
        Topic::Capture => {
            (say!("rule-capture"), say!("rule-capture-text"), say!("rule-capture-moral"))
        }
        Topic::EmptyCapture => (
            say!("rule-empty-capture"),
            say!("rule-empty-capture-text"),
            say!("rule-empty-capture-moral"),
        ),
        Topic::NoCapture => {
            (say!("rule-no-capture"), say!("rule-no-capture-text"), say!("rule-no-capture-moral"))
        }
        Topic::Relay => (say!("rule-relay"), say!("rule-relay-text"), say!("rule-relay-moral")),
        Topic::Ending => (say!("rule-ending"), say!("rule-ending-text"), say!("rule-ending-moral")),
        Topic::RelayEnding => (
            say!("rule-relay-ending"),
            say!("rule-relay-ending-text"),
            say!("rule-relay-ending-moral"),
        ),
        Topic::OwareSowing => {
            (say!("rule-sowing"), say!("rule-oware-sowing-text"), say!("rule-oware-sowing-moral"))
        }
        Topic::OwareCapture => (
            say!("rule-capture"),
            say!("rule-oware-capture-text"),
            say!("rule-oware-capture-moral"),
        ),
        Topic::OwareChain => (
            say!("rule-oware-chain"),
            say!("rule-oware-chain-text"),
            say!("rule-oware-chain-moral"),
        ),
        Topic::OwareLap => {
            (say!("rule-oware-lap"), say!("rule-oware-lap-text"), say!("rule-oware-lap-moral"))
        }
        Topic::GrandSlam => {
            (say!("rule-grand-slam"), say!("rule-grand-slam-text"), say!("rule-grand-slam-moral"))
        }
        Topic::Feeding => {
            (say!("rule-feeding"), say!("rule-feeding-text"), say!("rule-feeding-moral"))
        }
        Topic::OwareEnding => {
            (say!("rule-ending"), say!("rule-oware-ending-text"), say!("rule-oware-ending-moral"))
        }
        Topic::Repetition => {
            (say!("rule-repetition"), say!("rule-repetition-text"), say!("rule-repetition-moral"))
        }
        _ => return tips::caption(topic).unwrap_or_default(),
    };
    Caption { title, text, moral }
}

/// The short instruction for a step of the beginner's lesson.
pub fn first_lesson(topic: Topic, prompt: Prompt) -> &'static str {
    let (before, after) = match topic {
        Topic::Goal => return say!("lesson-goal"),
        Topic::Stores => (say!("lesson-stores"), say!("lesson-stores-done")),
        Topic::FreeTurn => (say!("lesson-free-turn"), say!("lesson-free-turn-done")),
        Topic::Capture => (say!("lesson-capture"), say!("lesson-capture-done")),
        Topic::Ending => (say!("lesson-ending"), say!("lesson-ending-done")),
        Topic::OwareGoal => return say!("lesson-oware-goal"),
        Topic::OwareSowing => (say!("lesson-sowing"), say!("lesson-oware-sowing-done")),
        Topic::OwareCapture => (say!("lesson-oware-capture"), say!("lesson-oware-capture-done")),
        Topic::OwareChain => (say!("lesson-oware-chain"), say!("lesson-oware-chain-done")),
        Topic::Feeding => (say!("lesson-feeding"), say!("lesson-feeding-done")),
        Topic::OwareEnding => (say!("lesson-oware-ending"), say!("lesson-oware-ending-done")),
        _ => (say!("lesson-sowing"), say!("lesson-sowing-done")),
    };
    match prompt {
        Prompt::Begin(_) => before,
        Prompt::Continue(_) => say!("lesson-again"),
        Prompt::Done | Prompt::PastEnd | Prompt::OffLine => after,
    }
}
