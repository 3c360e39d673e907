//! Tests of the search for the turn that stores most, which decides most games of avalanche.

use mancala::{
    engine::search::{root::Goal, turns::richest_turn},
    rules::{Game, Position, Rules, Seeds, Side, Variant},
};
use proptest::prelude::*;

use crate::support::*;

fn avalanche_start(seeds: u8) -> Position {
    Position::start(Rules::of(Seeds::new(seeds).unwrap(), Variant::Avalanche, Side::South))
}

/// The most seeds that the mover's store can hold at the end of this turn, found by brute force.
fn fullest_store(position: Position, variant: Variant) -> u8 {
    let stores = position.moves_by(variant).map(|played| match played.goes_again() {
        true => fullest_store(played.after, variant),
        false => played.after.store(played.side),
    });
    stores.max().unwrap()
}

#[test]
fn the_first_avalanche_turn_stores_43() {
    let turn = richest_turn(&avalanche_start(4), Variant::Avalanche);
    assert_eq!((turn.stored, turn.is_richest), (43, true));
}

#[test]
fn a_turn_that_stores_over_half_the_seeds_is_a_proven_win_without_search() {
    let mut engine = small_engine(Variant::Avalanche);
    for seeds in 4..=6 {
        let mut root = engine.estimated_root(avalanche_start(seeds));
        assert_eq!(root.prove(engine.solver(0), Goal::Result), Ok(()));
        assert!(root.margin(root.best_lower_bound()) > 0);
    }
}

#[test]
fn a_finished_game_has_no_turn() {
    assert_eq!(richest_turn(&game(WON).position(), Variant::Standard).pits, []);
}

proptest! {
    #![proptest_config(proptest_config(200))]

    #[test]
    fn the_richest_turn_is_complete_and_no_other_turn_stores_more(
        start in any_position(36),
        variant in prop::sample::select(&KALAH_VARIANTS),
    ) {
        let Some(side) = start.to_move() else { return Ok(()) };
        let turn = richest_turn(&start, variant);
        let mut game = Game::set_up(start, variant);
        for &pit in &turn.pits {
            prop_assert_eq!(game.play(pit).unwrap().side, side);
        }
        prop_assert_ne!(game.position().to_move(), Some(side));
        prop_assert_eq!(game.position().store(side), start.store(side) + turn.stored);
        prop_assert_eq!(game.position().store(side), fullest_store(start, variant));
    }
}
