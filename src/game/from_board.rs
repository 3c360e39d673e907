//! Recovers a setup from input that has a starting board but no setup: a link, a position to
//! practise from, or a game stored in an old format. It runs once, where that input is read.

use super::{
    head_start::HeadStart,
    house_rules::{Deal, HouseRules},
    setup::Setup,
};
use crate::rules::{Game, Position, Seeds, Side};

impl Setup {
    /// The setup that explains the game's starting board.
    pub fn from_board(game: &Game, deal: Deal) -> Self {
        let start = game.start();
        let total: u8 = start.holes().iter().sum();
        let house = HouseRules {
            seeds: Seeds::new(total / 12).unwrap_or(Seeds::STANDARD),
            variant: game.variant(),
            deal,
            head_start: head_start_on(&start),
        };
        let mut setup = Self { house, first: game.rules().first };
        // The total of a board that was entered by hand does not imply a number of seeds a pit.
        if deal == Deal::Even && !setup.can_deal(start) {
            setup.house.seeds = Seeds::STANDARD;
        }
        setup
    }

    /// The setup of a practice game, which decides the rules of the game after it.
    pub(crate) fn for_practice(game: &Game) -> Self {
        let mut setup = Self::from_board(game, Deal::Even);
        if !setup.can_deal(game.start()) {
            setup.house.head_start = None;
        }
        setup
    }
}

/// Seeds in one store count as a head start if the rows are equal, as they are before any move.
fn head_start_on(start: &Position) -> Option<HeadStart> {
    let ahead = Side::ALL.iter().copied().find(|&side| start.store(!side) == 0)?;
    let rows_are_equal = start.row(Side::South) == start.row(Side::North);
    HeadStart::new(ahead, start.store(ahead)).filter(|_| rows_are_equal)
}
