//! The game that is offered after a result.

use mancala::{
    engine::levels::Level::{self, *},
    game::{head_start::HeadStart, id::GameId, kind::Kind, rung::Rung},
    record::{
        next_step::{NextStep, is_near_miss},
        tally,
    },
    rules::{Game, GameType, Side, Variant},
};

use crate::support::*;

fn rung(level: Level) -> Rung {
    Rung { level, head_start: None }
}

/// A rung at which `side` has a head start.
fn rung_with_head_start(level: Level, side: Side, seeds: u8) -> Rung {
    Rung { level, head_start: HeadStart::new(side, seeds) }
}

/// The next step after a history of games. Each entry is a level and the results against it, in
/// order: W for a win, D for a draw and L for a loss.
fn next_step_after(history: &[(Level, &str)]) -> NextStep {
    let drawn = Game::set_up(position("<6,23,23,0,0,0,0,0,1,0,0,0,0,0,1>"), Variant::Standard);
    let results = history.iter().flat_map(|&(level, all)| all.chars().map(move |it| (level, it)));
    let games = results.map(|(level, result)| {
        let game = match result {
            'W' => game(WON),
            'L' => game(LOST),
            _ => drawn.then(&[pit(6)]),
        };
        new_session(GameId(1), game, Kind::computer(level))
    });
    NextStep::after_last_of(&Vec::from_iter(games), false)
}

#[test]
fn two_wins_in_three_games_step_up_and_three_losses_step_down() {
    let after = |results| next_step_after(&[(Classic, results)]);
    for results in ["WW", "WLW", "LLWW", "WDW"] {
        assert_eq!(after(results), NextStep::Up(rung(Strong)), "{results}");
    }
    for results in ["LLL", "WLLL", "LLLL"] {
        assert_eq!(after(results), NextStep::Down(rung(Apprentice)), "{results}");
    }
    for results in ["W", "L", "LL", "WLL", "WLLW", "LLDL", "LLWL", "DDD"] {
        assert_eq!(after(results), NextStep::Again, "{results}");
    }
    assert_eq!(after("WWL"), NextStep::AgainOrUp(rung(Strong)));
}

#[test]
fn only_the_games_since_the_level_changed_count() {
    assert_eq!(next_step_after(&[(Classic, "WW"), (Strong, "W")]), NextStep::Again);
    assert_eq!(next_step_after(&[(Classic, "LL"), (Strong, "L"), (Classic, "L")]), NextStep::Again);
}

#[test]
fn stepping_back_up_to_a_level_that_was_too_hard_takes_three_wins() {
    let after = |results| next_step_after(&[(Beginner, "LLL"), (Gentle, results)]);
    assert_eq!(after("WLW"), NextStep::AgainOrUp(rung(Beginner)));
    assert_eq!(after("LWWW"), NextStep::Up(rung(Beginner)));
}

#[test]
fn below_the_easiest_level_is_a_head_start_and_above_the_hardest_is_nothing() {
    assert_eq!(
        next_step_after(&[(Gentle, "L")]),
        NextStep::Down(rung_with_head_start(Gentle, Side::South, 2))
    );
    assert_eq!(next_step_after(&[(Master, "WWW")]), NextStep::Again);
    assert_eq!(rung_with_head_start(Gentle, Side::South, 6).below(), None);
}

#[test]
fn a_head_start_grows_and_shrinks_before_the_level_changes() {
    let own = |seeds| rung_with_head_start(Strong, Side::South, seeds);
    assert_eq!([own(4).above(), own(2).above()], [Some(own(2)), Some(rung(Strong))]);
    assert_eq!(own(4).below(), Some(own(6)));
    assert_eq!(own(6).below(), Some(rung_with_head_start(Classic, Side::South, 6)));
    assert_eq!(rung_with_head_start(Strong, Side::North, 2).below(), Some(rung(Strong)));
}

#[test]
fn a_game_that_is_not_among_the_recent_counted_games_does_not_change_the_rung() {
    let tally = tally::read(&mut record_of(&wins(1..=2)));
    assert_eq!(NextStep::after(&session(2, WON), &tally), NextStep::Up(rung(Strong)));
    assert_eq!(NextStep::after(&session(3, WON), &tally), NextStep::Again);
}

#[test]
fn a_new_crown_leads_to_the_next_opponent_at_once() {
    let tally = tally::read(&mut record_of(&wins(1..=1)));
    assert_eq!(NextStep::after(&session(1, WON), &tally), NextStep::Up(rung(Strong)));
    assert_eq!(tally.next_opponent(GameType::Kalah), Some(Strong));
    assert_eq!(
        tally::read(&mut record_of(&[session(1, LOST)])).next_opponent(GameType::Kalah),
        None
    );
}

#[test]
fn a_near_miss_leads_to_the_review_except_where_gentle_offers_a_head_start() {
    let ended = |level, south: u8| {
        let literal = format!("<6,{},{},0,0,0,0,0,1,0,0,0,0,0,1>", south - 1, 47 - south);
        let game = Game::set_up(position(&literal), Variant::Standard).then(&[pit(6)]);
        new_session(GameId(1), game, Kind::computer(level))
    };
    let near_misses = [21, 22, 24, 25].map(|south| is_near_miss(&ended(Classic, south)));
    assert_eq!(near_misses, [false, true, true, false]);
    let leads_to_review = |level| {
        let lost = ended(level, 23);
        NextStep::after_last_of(std::slice::from_ref(&lost), false).yields_to_review(&lost)
    };
    assert_eq!([Classic, Gentle].map(leads_to_review), [true, false]);
}
