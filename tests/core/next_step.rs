//! The game that is offered after a result.

use mancala::{
    engine::levels::Level::{self, *},
    game::{head_start::HeadStart, id::GameId, kind::Kind, rung::Rung},
    record::{next_step::NextStep, tally},
    rules::{Game, Side, Variant},
};

use crate::support::*;

fn rung(level: Level) -> Rung {
    Rung { level, head_start: None }
}

fn ahead(level: Level, side: Side, seeds: u8) -> Rung {
    Rung { level, head_start: HeadStart::new(side, seeds) }
}

/// After stays at these levels, each with its results as W, D and L.
fn offer(stays: &[(Level, &str)]) -> NextStep {
    let drawn = Game::set_up(position("<6,23,23,0,0,0,0,0,1,0,0,0,0,0,1>"), Variant::Standard);
    let results = stays.iter().flat_map(|&(level, all)| all.chars().map(move |it| (level, it)));
    let games = results.map(|(level, result)| {
        let game = match result {
            'W' => game(WON),
            'L' => game(LOST),
            _ => drawn.then(&[pit(6)]),
        };
        new_session(GameId(1), game, Kind::computer(level))
    });
    NextStep::after_last_of(&Vec::from_iter(games))
}

#[test]
fn two_wins_in_three_lead_up_and_three_losses_down() {
    let after = |results| offer(&[(Classic, results)]);
    for results in ["WW", "WLW", "LLWW", "WDW"] {
        assert_eq!(after(results), NextStep::Up(rung(Strong)), "{results}");
    }
    for results in ["LLL", "WLLL", "LLLL"] {
        assert_eq!(after(results), NextStep::Down(rung(Apprentice)), "{results}");
    }
    for results in ["W", "L", "LL", "WLLW", "LLDL", "LLWL", "DDD"] {
        assert_eq!(after(results), NextStep::Again, "{results}");
    }
    assert_eq!(after("WWL"), NextStep::AgainOrUp(rung(Strong)));
}

#[test]
fn only_the_games_since_the_level_changed_count() {
    assert_eq!(offer(&[(Classic, "WW"), (Strong, "W")]), NextStep::Again);
    assert_eq!(offer(&[(Classic, "LL"), (Strong, "L"), (Classic, "L")]), NextStep::Again);
}

#[test]
fn a_level_that_was_too_hard_leads_again_only_after_three_wins() {
    let after = |results| offer(&[(Beginner, "LLL"), (Gentle, results)]);
    assert_eq!(after("WLW"), NextStep::AgainOrUp(rung(Beginner)));
    assert_eq!(after("LWWW"), NextStep::Up(rung(Beginner)));
}

#[test]
fn the_ends_of_the_ladder_have_a_head_start_and_nothing() {
    assert_eq!(offer(&[(Gentle, "LLL")]), NextStep::Down(ahead(Gentle, Side::South, 2)));
    assert_eq!(offer(&[(Master, "WWW")]), NextStep::Again);
    assert_eq!(ahead(Gentle, Side::South, 6).below(), None);
}

#[test]
fn a_head_start_grows_and_shrinks_before_the_level_changes() {
    let own = |seeds| ahead(Strong, Side::South, seeds);
    assert_eq!([own(4).above(), own(2).above()], [Some(own(2)), Some(rung(Strong))]);
    assert_eq!(own(4).below(), Some(own(6)));
    assert_eq!(own(6).below(), Some(ahead(Classic, Side::South, 6)));
    assert_eq!(ahead(Strong, Side::North, 2).below(), Some(rung(Strong)));
}

#[test]
fn practice_and_a_deleted_game_move_nobody() {
    let recent = tally::read(&mut record_of(&wins(1..=2))).recent;
    assert_eq!(NextStep::after(&session(2, WON), &recent), NextStep::Up(rung(Strong)));
    assert_eq!(NextStep::after(&session(3, WON), &recent), NextStep::Again);
}
