//! The words round each diagram of the rules, and each step of the first lesson.

use super::tips;
use crate::{coach::lessons::Topic, say, study::lesson::Prompt};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub title: &'static str,
    /// Read before the moves are played.
    pub text: &'static str,
    /// Said once they are.
    pub moral: &'static str,
}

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
        _ => return tips::caption(topic).unwrap_or_default(),
    };
    Caption { title, text, moral }
}

/// The few words of a step of the first lesson.
pub fn first_lesson(topic: Topic, prompt: Prompt) -> &'static str {
    let (before, after) = match topic {
        Topic::Stores => (say!("lesson-stores"), say!("lesson-stores-done")),
        Topic::FreeTurn => (say!("lesson-free-turn"), say!("lesson-free-turn-done")),
        Topic::Capture => (say!("lesson-capture"), say!("lesson-capture-done")),
        Topic::Ending => (say!("lesson-ending"), say!("lesson-ending-done")),
        _ => (say!("lesson-sowing"), say!("lesson-sowing-done")),
    };
    match prompt {
        Prompt::Begin(_) => before,
        Prompt::GoOn(_) => say!("lesson-again"),
        Prompt::Done | Prompt::Beyond | Prompt::Astray => after,
    }
}
