//! Tests of the computer's facial expressions, and of the capture warnings for children.

use mancala::{
    engine::levels::Level,
    game::{id::GameId, kind::Kind, mood::Mood, settings::Preferences, warning::Warning},
    rules::{Game, Side, Variant},
};

use crate::support::*;

#[test]
fn the_computers_face_reacts_to_a_big_capture_a_long_run_and_the_result() {
    let after = |literal, moves| {
        Game::set_up(position(literal), Variant::Standard).with_moves(moves).unwrap()
    };
    let capture = after("<6,0,0,1,0,2,0,0,0,1,0,0,0,4,3>", "1");
    let run = after("<6,0,0,1,1,0,3,2,1,1,0,0,0,0,3>", "656");
    for striking in [capture, run.clone()] {
        assert_eq!(Mood::in_game(&striking), Mood::Amazed);
        assert_eq!(Mood::in_game(&striking.mirrored()), Mood::Pleased);
    }
    for quiet in [game(""), run.until(2)] {
        assert_eq!(Mood::in_game(&quiet), Mood::Calm);
    }
    let small_capture = after("<6,0,0,1,0,2,0,0,0,1,0,0,0,2,3>", "1");
    assert_eq!(Mood::in_game(&small_capture), Mood::Thinking);
    assert_eq!([WON, LOST].map(|it| Mood::in_game(&game(it))), [Mood::Cheering, Mood::Bowing]);
}

/// North's pit 1 captures South's pit 5 at once. North's pit 5 captures South's pit 1 after a free
/// turn.
const TWO_PILES: &str = "<6,0,0,3,1,1,0,7,1,1,0,0,0,1,1>";

fn warning(literal: &str, variant: Variant, opponent: Kind, is_on: bool) -> Option<Warning> {
    let session = new_session(GameId(1), Game::set_up(position(literal), variant), opponent);
    Warning::due(&session, Preferences { warnings: is_on, ..Preferences::default() })
}

#[test]
fn warnings_are_always_on_against_gentle_and_count_as_hints_at_other_levels() {
    let against =
        |level, is_on| warning(TWO_PILES, Variant::Standard, Kind::computer(level), is_on);
    let warned = |counts_as_hint| Some(Warning { piles: vec![pit(1), pit(5)], counts_as_hint });
    assert_eq!(
        [false, true].map(|is_on| against(Level::Gentle, is_on)),
        [warned(false), warned(false)]
    );
    assert_eq!([false, true].map(|is_on| against(Level::Classic, is_on)), [None, warned(true)]);
}

#[test]
fn there_is_no_warning_without_a_threat_out_of_turn_or_where_hints_were_not_agreed() {
    let gentle = || Kind::computer(Level::Gentle);
    let norths_move = format!("{TWO_PILES}n");
    for (literal, variant, opponent) in [
        (TWO_PILES, Variant::NoCapture, gentle()),
        (TWO_PILES, Variant::Avalanche, gentle()),
        (TWO_PILES, Variant::Standard, by_link(Side::South)),
        (&norths_move, Variant::Standard, gentle()),
        ("<6,0,0,3,1,1,0,0,1,1,0,0,0,0,9>", Variant::EmptyCapture, gentle()),
    ] {
        assert_eq!(warning(literal, variant, opponent, true), None, "{literal} {variant:?}");
    }
}
