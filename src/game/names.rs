//! The names and faces that players give themselves.

use super::face::Face;
use crate::rules::{BySide, Side};

/// The two players' names and faces. A player who has not given a name has an empty one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    names: BySide<String>,
    faces: BySide<Face>,
}

impl Names {
    pub const MAX_CHARS: usize = 20;
    pub(super) const NONE: Self = Self {
        names: BySide { south: String::new(), north: String::new() },
        faces: BySide { south: Face::Seed, north: Face::Seed },
    };

    pub fn new(south: &str, north: &str) -> Self {
        Self::NONE.with(Side::South, south).with(Side::North, north)
    }

    pub fn with(&self, side: Side, name: &str) -> Self {
        let mut changed = self.clone();
        changed.names[side] = sanitise(name);
        changed
    }

    pub fn with_face(&self, side: Side, face: Face) -> Self {
        let mut changed = self.clone();
        changed.faces[side] = face;
        changed
    }

    pub fn of(&self, side: Side) -> &str {
        &self.names[side]
    }

    pub fn face(&self, side: Side) -> Face {
        self.faces[side]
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
