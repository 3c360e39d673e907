//! The result of parsing a position from text that may fit more than one layout.

use super::{Position, Rules, Seeds, Variant, keywords};

keywords! {
    /// The place of each side's store in a list of 14 numbers: after its row, or before it.
    Stores, "the place of the stores" {
        #[default]
        Last = "last",
        First = "first",
    }
}

/// An order in which people write the counts of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A list of South's holes and then North's, with the pits in sowing order.
    List(Stores),
    /// The same list without the stores.
    PitsAlone,
    /// A drawing of the board, as seen from South's side.
    Drawn,
}

/// A parsed position, with the layout that the parser assumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub position: Position,
    pub layout: Layout,
    /// The position in each plausible layout, including the chosen one.
    choices: [Option<(Layout, Position)>; 3],
}

impl Reading {
    pub(super) fn unambiguous(layout: Layout, position: Position) -> Self {
        Self { position, layout, choices: [None; 3] }
    }

    /// Chooses the first layout, and keeps the others that give a different, unfinished position.
    /// If any layout gives a starting position, that layout is taken as the only one.
    pub(super) fn choose(choices: &[(Layout, Position)]) -> Self {
        if let Some(&(layout, start)) = choices.iter().find(|(_, it)| is_starting_position(*it)) {
            return Self::unambiguous(layout, start);
        }
        let mut reading = Self::unambiguous(choices[0].0, choices[0].1);
        for (index, &(layout, position)) in choices.iter().enumerate() {
            let is_new = choices[..index].iter().all(|(_, earlier)| *earlier != position);
            let is_plausible = index == 0 || is_new && !position.is_over();
            reading.choices[index] = is_plausible.then_some((layout, position));
        }
        reading
    }

    /// The other readings of the same text.
    pub fn others(self) -> impl Iterator<Item = Self> {
        let others = self.choices.into_iter().flatten().filter(move |it| it.0 != self.layout);
        others.map(move |(layout, position)| Self { position, layout, ..self })
    }

    pub fn is_ambiguous(&self) -> bool {
        self.others().next().is_some()
    }
}

fn is_starting_position(position: Position) -> bool {
    let start = |seeds| Position::start(Rules::of(seeds, Variant::Standard, position.turn));
    Seeds::new(position.holes[0]).map(start) == Some(position)
}
