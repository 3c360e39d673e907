//! The rules that a player can change before a game.

use super::head_start::HeadStart;
use crate::{
    engine::data::{book, fair},
    rules::{Rules, Seeds, Side, Variant, keywords},
};

keywords! {
    /// How the seeds are spread over the pits at the start.
    Deal, "board" {
        /// The same number in every pit.
        #[default]
        Even = "even",
        /// A random row with no empty pit, the same for both sides.
        Random = "random",
        /// One of the boards that are proven to be a draw with best play.
        Fair = "fair",
    }
}

/// The rules that a player can change, apart from who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseRules {
    /// The number of seeds in each pit. On an uneven board it is the average.
    pub seeds: Seeds,
    pub variant: Variant,
    pub deal: Deal,
    pub head_start: Option<HeadStart>,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self::from(Rules::STANDARD)
    }
}

impl From<Rules> for HouseRules {
    fn from(rules: Rules) -> Self {
        Self { seeds: rules.seeds, variant: rules.variant(), deal: Deal::Even, head_start: None }
    }
}

impl HouseRules {
    /// Whether these are their game's usual rules, under which crowns are won.
    pub fn are_usual(self) -> bool {
        self == Rules::usual(self.variant.game_type()).into()
    }

    /// Whether Master is proven to win under these rules when it moves first.
    pub(crate) fn has_unbeatable_start(self) -> bool {
        let is_usual_start = self.deal == Deal::Even && self.head_start.is_none();
        is_usual_start && book::is_unbeatable_under(self.rules(Side::North))
    }

    pub(crate) fn rules(self, first: Side) -> Rules {
        Rules::of(self.seeds, self.variant, first)
    }

    pub(crate) fn has_fair_boards(self) -> bool {
        self.head_start.is_none() && fair::applies_to(self.rules(Side::South))
    }

    /// Falls back to an even board if a fair one is asked for under rules that have none.
    pub(crate) fn normalised(self) -> Self {
        let is_impossible = self.deal == Deal::Fair && !self.has_fair_boards();
        if is_impossible { Self { deal: Deal::Even, ..self } } else { self }
    }

    /// The same rules with the two sides swapped.
    pub(crate) fn mirrored(self) -> Self {
        Self { head_start: self.head_start.map(HeadStart::mirrored), ..self }
    }
}
