//! The exact solver, checked against plain minimax, another solver and published results.

use std::{cell::RefCell, collections::HashMap, num::NonZeroUsize};

use mancala::{
    engine::{
        Engine,
        pits::Pits,
        search::root::{Goal, Root},
        tables::size::Size,
    },
    rules::{Capture, Pit, Position, Rules, Seeds, Side, Variant},
};
use proptest::prelude::*;

use crate::support::*;

/// Returns the mover's margin by plain memoised minimax, using only the rules.
fn minimax(position: Position, variant: Variant, known: &mut HashMap<Position, i32>) -> i32 {
    if let Some(&margin) = known.get(&position) {
        return margin;
    }
    let margins = position.moves_by(variant).map(|played| match played.after.to_move() {
        None => played.after.lead(played.side),
        Some(side) if side == played.side => minimax(played.after, variant, known),
        Some(_) => -minimax(played.after, variant, known),
    });
    let margin = margins.max().unwrap_or(position.lead(Side::South));
    known.insert(position, margin);
    margin
}

fn margin(position: Position, engine: &mut Engine) -> i32 {
    let root = engine.solve(position, Goal::Best);
    root.margin(root.best_lower_bound())
}

fn margins(root: &Root) -> [String; 6] {
    let exact = |pit| root.candidate(pit).inspect(|it| assert!(it.is_exact()));
    Pit::ALL.map(|pit| exact(pit).map_or("-".into(), |it| root.margin(it.low).to_string()))
}

/// Checks one row of test data: a position, and the margin after each pit.
fn check_row(row: &[&str], engine: &mut Engine) {
    assert_eq!(margins(&engine.solve(position(row[0]), Goal::Everything)), row[1..], "{}", row[0]);
}

fn check_solved(stages: &[&str], engine: &mut Engine) -> usize {
    let rows = rows(include_str!("../data/solved.tsv")).filter(|row| stages.contains(&row[0]));
    rows.inspect(|row| check_row(&row[1..], engine)).count()
}

fn start_margins(variant: Variant, seeds: std::ops::RangeInclusive<u8>) -> Vec<i32> {
    let starts = seeds
        .map(|count| Position::start(Rules::of(Seeds::new(count).unwrap(), variant, Side::South)));
    starts
        .map(|start| {
            margin(start, &mut Engine::new(variant, Size::to_solve(start.seeds_in_play())))
        })
        .collect()
}

#[test]
fn late_and_middle_positions_have_the_expected_margins() {
    assert_eq!(
        check_solved(&["late", "middle"], &mut Engine::new(Variant::Standard, Size::WORKER)),
        320
    );
}

#[test]
#[ignore = "proves every move of 150 early positions"]
fn early_and_opening_positions_have_the_expected_margins() {
    assert_eq!(
        check_solved(
            &["early", "opening"],
            &mut Engine::new(Variant::Standard, Size::to_solve_many(46))
        ),
        150
    );
}

#[test]
fn starts_have_the_published_margins() {
    assert_eq!(start_margins(Variant::Standard, 1..=4), [2, 6, 2, 8]);
    assert_eq!(start_margins(Variant::EmptyCapture, 1..=4), [2, 10, 2, 10]);
}

#[test]
fn a_proof_can_be_interrupted_and_a_full_table_stays_exact() {
    let mut engine = Engine::new(Variant::Standard, Size { endgame_seeds: 4, table_megabytes: 2 });
    let start = Position::start(Rules::of(Seeds::new(3).unwrap(), Variant::Standard, Side::South));
    let mut root = engine.estimated_root(start);
    let mut interruptions = 0;
    while root.prove(engine.solver(50_000), Goal::Everything).is_err() {
        interruptions += 1;
    }
    // Ten interruptions take twice as many nodes as the table has entries.
    assert!(interruptions > 10, "only {interruptions} interruptions");
    assert_eq!(root.margin(root.best_lower_bound()), 2);
    let roomy = Engine::new(Variant::Standard, Size::WORKER).solve(start, Goal::Everything);
    assert_eq!(margins(&root), margins(&roomy));
}

#[test]
fn threads_sharing_a_small_table_give_the_expected_margins() {
    let engine = Engine::new(Variant::Standard, Size { endgame_seeds: 12, table_megabytes: 2 });
    let mut engine = engine.with_threads(NonZeroUsize::new(4).unwrap());
    assert_eq!(check_solved(&["late", "middle"], &mut engine), 320);
}

#[test]
fn avalanche_and_no_capture_have_the_expected_margins() {
    let mut engine = Engine::new(Variant::Standard, Size::WORKER);
    for (variant, table) in [
        (Variant::Avalanche, include_str!("../data/avalanche-solved.tsv")),
        (Variant::NoCapture, include_str!("../data/no-capture-solved.tsv")),
    ] {
        engine.set_variant(variant);
        assert_eq!(rows(table).inspect(|row| check_row(row, &mut engine)).count(), 60);
    }
}

/// The node count is a signature of the search. If a change to it is intended, measure the effect
/// and rebuild the books.
#[test]
fn the_three_seed_start_takes_a_known_number_of_nodes() {
    let start = Position::start(Rules::of(Seeds::new(3).unwrap(), Variant::Standard, Side::South));
    let mut engine = Engine::new(Variant::Standard, Size::WORKER);
    engine.solve(start, Goal::Best);
    assert_eq!(engine.solver(0).nodes(), 28_163);
}

#[test]
fn a_change_of_capture_rule_drops_the_tables() {
    let start = Position::start(Rules::of(Seeds::new(2).unwrap(), Variant::Standard, Side::South));
    let mut engine = small_engine(Variant::Standard);
    assert_eq!(margin(start, &mut engine), 6);
    engine.set_variant(Variant::EmptyCapture);
    assert_eq!(margin(start, &mut engine), 10);
}

/// Compares the solver with plain minimax on `cases` random positions of each variant.
fn check_against_minimax(cases: u32) {
    for variant in KALAH_VARIANTS {
        // The first engine has to search, and the second finds every position in its endgame table.
        let engines = [2, 14]
            .map(|endgame_seeds| Engine::new(variant, Size { endgame_seeds, table_megabytes: 2 }));
        let state = RefCell::new((engines, HashMap::new()));
        // Seeds stay in play longer without captures, so plain minimax needs smaller positions.
        let (most, piles) =
            if variant.capture() == Capture::None { (10, 5..=8) } else { (12, 7..=11u8) };
        let with_a_pile = (any_position(3), 0..6usize, piles).prop_map(|(position, pit, pile)| {
            let mut holes = position.holes();
            holes[pit] += pile;
            holes[8] = holes[8].max(1);
            Position::new(holes, Side::South).unwrap()
        });
        proptest!(proptest_config(cases), |(position in prop_oneof![3 => any_position(most), 1 => with_a_pile])| {
            let (engines, known) = &mut *state.borrow_mut();
            let expected = minimax(position, variant, known);
            for engine in engines {
                prop_assert_eq!(margin(position, engine), expected, "{}", position);
            }
        });
    }
}

#[test]
fn the_solver_and_the_endgames_agree_with_plain_minimax() {
    check_against_minimax(15);
}

#[test]
#[ignore = "runs plain minimax on 800 positions"]
fn the_solver_and_the_endgames_agree_with_plain_minimax_on_many_positions() {
    check_against_minimax(200);
}

proptest! {
    #![proptest_config(proptest_config(300))]

    #[test]
    fn packed_sowing_agrees_with_the_rules(game in any_finished_game(), pile in any_position(72)) {
        prop_assume!(KALAH_VARIANTS.contains(&game.variant()));
        let variant = game.variant();
        for played in game.history().chain(pile.moves_by(variant)) {
            let pits = Pits::of(&played.before);
            let step = pits.sow(played.pit.index(), pits.seeds(), variant);
            let stored = played.after.store(played.side) - played.before.store(played.side);
            prop_assert_eq!(step.pits, Pits::of(&played.after));
            prop_assert_eq!((step.gain, step.again), (stored.into(), played.goes_again()));
            prop_assert_eq!(step.seeds, i32::from(played.after.seeds_in_play()));
        }
    }
}
