//! The names that players give themselves.

use crate::rules::{BySide, Side};

/// The two players' names. A player who has not given a name has an empty one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(BySide<String>);

impl Names {
    pub const MAX_CHARS: usize = 20;
    pub(super) const NONE: Self = Self(BySide { south: String::new(), north: String::new() });

    pub fn new(south: &str, north: &str) -> Self {
        Self(BySide { south: sanitise(south), north: sanitise(north) })
    }

    pub fn with(&self, side: Side, name: &str) -> Self {
        let mut names = self.clone();
        names.0[side] = sanitise(name);
        names
    }

    pub fn of(&self, side: Side) -> &str {
        &self.0[side]
    }
}

fn sanitise(name: &str) -> String {
    // Direction overrides would let a name reverse the rest of the sentence that it appears in.
    let is_safe = |c: &char| {
        !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let kept: String = name.trim().chars().filter(is_safe).take(Names::MAX_CHARS).collect();
    kept.trim().to_owned()
}
