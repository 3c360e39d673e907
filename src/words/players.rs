//! What the two sides are called.

use super::{translator::isolate_name, variable::Variable};
use crate::{
    rules::{BySide, Side},
    say,
};

/// The subject of a sentence. Each message has a complete sentence for both cases, because the
/// grammar around "you" and around a name differs in most languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who<'a> {
    You,
    Named(&'a str),
}

impl From<Who<'_>> for Variable {
    fn from(who: Who<'_>) -> Self {
        match who {
            Who::You => "you".into(),
            Who::Named(name) => name.into(),
        }
    }
}

/// The names by which the text refers to the two sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    /// The side that is addressed as "you".
    pub you: Option<Side>,
    names: BySide<String>,
}

impl Players {
    pub fn you_against(you: Side, opponent: &str) -> Self {
        let name = |side| isolate_name(if side == you { say!("you") } else { opponent });
        Self { you: Some(you), names: BySide::from_fn(name) }
    }

    /// The names for a board that belongs to no game: a diagram, a puzzle or an analysis.
    pub fn you_and_opponent(you: Side) -> Self {
        Self::you_against(you, say!("opponent"))
    }

    /// Two people, neither of them "you".
    pub(crate) fn named(names: BySide<String>) -> Self {
        Self { you: None, names: BySide::from_fn(|side| isolate_name(&names[side])) }
    }

    pub(crate) fn who(&self, side: Side) -> Who<'_> {
        if self.you == Some(side) { Who::You } else { Who::Named(self.name(side)) }
    }

    /// The name to use in a label. In a sentence, use [`Players::who`].
    pub fn name(&self, side: Side) -> &str {
        &self.names[side]
    }
}
