//! Tests of the rules and of the notation for positions and moves.

use mancala::{
    game::scene::Scene,
    rules::{
        Capture, Event, Game, Hole, IllegalMove, Pit, Position, Rules, Seeds, Side, Sowing, Variant,
    },
};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn recorded_games_end_with_the_expected_stores() {
    let mut checked = 0;
    for row in rows(include_str!("../data/games.tsv")) {
        let end = game(row[0]).position();
        assert!(end.is_over(), "{}", row[0]);
        assert_eq!([Side::South, Side::North].map(|side| end.store(side).to_string()), row[1..]);
        checked += 1;
    }
    assert_eq!(checked, 1000);
}

#[test]
fn edge_cases_of_the_rules_give_the_expected_positions() {
    for row in rows(include_str!("../data/rule-cases.tsv")) {
        let played = position(row[1]).play_by(pit(row[2].parse().unwrap()), Variant::Standard);
        assert_eq!(played.unwrap().after.to_string(), row[3], "{}", row[0]);
    }
}

#[test]
fn move_sequences_are_counted_exactly() {
    fn count(position: Position, variant: Variant, length: usize) -> usize {
        match length {
            0 => 1,
            _ => position.moves_by(variant).map(|it| count(it.after, variant, length - 1)).sum(),
        }
    }
    let start = Position::start(Rules::STANDARD);
    let counts = |variant, most| Vec::from_iter((1..=most).map(|n| count(start, variant, n)));
    assert_eq!(
        counts(Variant::Standard, 9),
        [6, 35, 185, 942, 4690, 23233, 114430, 563055, 2763490]
    );
    assert_eq!(counts(Variant::Avalanche, 7), [6, 31, 156, 796, 3969, 19789, 97805]);
    assert_eq!(counts(Variant::NoCapture, 7), [6, 35, 185, 949, 4782, 23964, 119377]);
}

#[test]
fn empty_capture_stores_a_lone_seed() {
    let before = position("<6,20,20,1,0,0,0,0,2,1,1,1,1,0,1>");
    let last_event = |variant| before.play_by(pit(1), variant).unwrap().events().last().unwrap();
    let side = Side::South;
    let pit = pit(2);
    assert_eq!(last_event(Variant::Standard), Event::EmptyLanding { side, pit });
    assert_eq!(last_event(Variant::EmptyCapture), Event::Capture { side, pit, seeds: 1 });
}

#[test]
fn a_free_turn_that_ends_the_game_is_not_announced() {
    let played = position("<6,22,20,0,0,0,0,0,1,0,0,0,0,2,3>").play_by(pit(6), Variant::Standard);
    let sow = Event::Sow { from: Hole::Pit(Side::South, pit(6)), to: Hole::Store(Side::South) };
    let events: Vec<_> = played.unwrap().events().collect();
    assert_eq!(events, [sow, Event::Sweep { side: Side::North, seeds: 5 }]);
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut played = game("3");
    assert_eq!(played.play(pit(3)), Err(IllegalMove::EmptyPit(pit(3))));
    assert_eq!(played, game("3"));
}

#[test]
fn parsing_accepts_stray_spaces_and_punctuation() {
    assert_eq!(game("\u{feff} 3-6, 2\t–\u{a0}5\r\n"), game("3625"));
    let north = position("<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>n");
    assert_eq!(north.to_move(), Some(Side::North));
    assert_eq!(position("\u{feff}6, 0, 0, 4,4,4,4,4,4 4 4 4 4 4 4 N\r\n"), north);
}

#[test]
fn a_position_with_an_empty_row_is_a_finished_game() {
    let swept = position("<6,1,2,0,0,0,0,0,0,1,1,1,0,0,0>n");
    assert_eq!(swept.to_string(), "<6,1,5,0,0,0,0,0,0,0,0,0,0,0,0>");
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let moves = |text| Game::new(Rules::STANDARD).with_moves(text).unwrap_err().to_string();
    assert_eq!(moves("33"), "move 2: pit 3 is empty");
    assert_eq!(moves("3 6 7"), "move 3: “7” is not a pit from 1 to 6");
    for (text, cause) in [
        ("<6,0,0,4,4>", "this has 5"),
        ("<5,0,0,4,4,4,4,4,4,4,4,4,4,4,4>", "starts with 5"),
        ("<6,0,0,4,-4,4,4,4,4,4,4,4,4,4,4>", "number 5 of the position: “-4”"),
        ("<6,25,0,4,4,4,4,4,4,4,4,4,4,4,4>", "73 seeds"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    let message = "both".parse::<Capture>().unwrap_err().to_string();
    assert_eq!(message, "capture must be standard, empty or none, not “both”");
}

proptest! {
    #![proptest_config(proptest_config(256))]

    #[test]
    fn random_play_keeps_every_invariant_in_every_game(game in any_finished_game()) {
        prop_assert!(game.position().is_over());
        let mut replay = game.until(0);
        let mut scene = Scene::of(&replay);
        for played in game.history() {
            let before = replay.position();
            prop_assert!(replay.legal_moves().map(|it| it.pit).eq(before.legal_moves()));
            for pit in Pit::ALL {
                prop_assert_eq!(replay.preview(pit).map(drop), before.check(pit));
            }
            prop_assert_eq!((played.before, replay.play(played.pit)), (before, Ok(played)));
            prop_assert_eq!(played.after.holes().iter().sum::<u8>(), 12 * game.rules().seeds.count());
            prop_assert_eq!(played.ending.is_some(), played.after.is_over());
            prop_assert_eq!(played.after.legal_moves().count() == 0, played.after.is_over());
            prop_assert!(Side::ALL.iter().all(|&side| played.after.store(side) >= before.store(side)));
            // The animation knows only the events, so this shows that they tell the whole move.
            scene = scene.frames(&played).pop().unwrap().scene;
            prop_assert_eq!(scene.counts, played.after.holes());
        }
        prop_assert_eq!(replay, game);
    }

    #[test]
    fn notation_round_trips(game in any_finished_game()) {
        prop_assert_eq!(&Game::new(game.rules()).with_moves(&game.notation())?, &game);
        for played in game.history() {
            prop_assert_eq!(Position::parse_by(&played.after.to_string(), game.variant())?, played.after);
        }
    }

    #[test]
    fn the_rules_treat_both_sides_alike(game in any_finished_game()) {
        let mirrored = game.mirrored();
        prop_assert_eq!(Game::new(mirrored.rules()).with_moves(&game.notation())?, mirrored);
    }

    #[test]
    fn any_text_parses_or_gives_an_error(text in "\\PC*|[<]?6(,[0-9]{1,2}){13,15}>?n?|[1-6 ,-]{0,30}") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse::<Position>()?, position);
        }
        if let Err(error) = Game::new(Rules::STANDARD).with_moves(&text) {
            prop_assert!(error.to_string().starts_with("move "));
        }
    }
}

#[test]
fn avalanche_games_end_with_the_expected_stores() {
    let games = rows(include_str!("../data/avalanche-games.tsv")).inspect(|row| {
        let game = Game::set_up(position(row[0]), Variant::Avalanche).with_moves(row[1]).unwrap();
        let stores = [Side::South, Side::North].map(|side| game.position().store(side).to_string());
        assert!(game.position().is_over() && stores == row[2..], "{}", row[1]);
    });
    assert_eq!(games.count(), 300);
}

#[test]
fn a_relay_is_one_move_that_picks_seeds_up_again() {
    let played = position("<6,0,0,1,2,0,0,0,0,1,0,0,0,0,0>").play_by(pit(1), Variant::Avalanche);
    let hole = |number| Hole::Pit(Side::South, pit(number));
    let sow = |from, to| Event::Sow { from: hole(from), to: hole(to) };
    assert_eq!(
        played.unwrap().events().collect::<Vec<_>>(),
        [sow(1, 2), Event::Relay { from: hole(2), seeds: 3 }, sow(2, 3), sow(2, 4), sow(2, 5)]
    );
}

#[test]
fn avalanche_with_a_capture_rule_is_refused_with_the_reason() {
    assert_eq!(Variant::new(Sowing::Avalanche, Some(Capture::None)), Ok(Variant::Avalanche));
    assert_eq!(
        Variant::new(Sowing::Avalanche, Some(Capture::Empty)).unwrap_err().to_string(),
        "avalanche has no captures, so it cannot be played with empty capture"
    );
}

#[test]
fn a_board_may_be_fourteen_numbers_or_twelve_pits_or_quoted() {
    let expected = position("<6,12,9,2,0,5,1,3,2,1,4,0,3,2,4>");
    for text in [
        "2 0 5 1 3 2 12 1 4 0 3 2 4 9",
        "{2,0,5,1,3,2,12,1,4,0,3,2,4,9}",
        "[[2, 0, 5, 1, 3, 2], 12, [1, 4, 0, 3, 2, 4], 9]",
        "2-0-5-1-3-2-12-1-4-0-3-2-4-9",
        "“<6,12,9,2,0,5,1,3,2,1,4,0,3,2,4>”",
    ] {
        assert_eq!(position(text), expected, "{text}");
    }
    assert_eq!(position("4 4 4 4 4 4 / 4 4 4 4 4 4"), game("").position());
    let cut = "<6,0,0,4,4,4,4,4,4,4,4,4,4,4>".parse::<Position>().unwrap_err();
    assert!(cut.to_string().ends_with("this has 14"));
}

#[test]
fn moves_may_number_norths_pits_from_8() {
    let six = Game::new(Rules::of(Seeds::new(6).unwrap(), Variant::Standard, Side::South));
    assert_eq!(six.with_moves("1-2 10 3 12 4 8").unwrap().notation(), "1233541");
    assert_eq!(game("3 6 9 12"), game("3625"));
    let refusal = |text| Game::new(Rules::STANDARD).with_moves(text).unwrap_err().to_string();
    assert!(refusal("3 6 12").contains("Write 3612 if each digit is a move, or 365 if"));
    assert!(refusal("3 9").starts_with("move 2: with North's pits numbered 8 to 13, 9 is not"));
}
