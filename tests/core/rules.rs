use mancala::rules::{Capture, Event, Game, Hole, IllegalMove, Position, Rules, Side};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn whole_games_end_with_the_expected_stores() {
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
fn moves_at_the_edges_of_the_rules() {
    for row in rows(include_str!("../data/rule-cases.tsv")) {
        let played = position(row[1]).play(pit(row[2].parse().unwrap()), Capture::Standard);
        assert_eq!(played.unwrap().after.to_string(), row[3], "{}", row[0]);
    }
}

#[test]
fn move_sequences_are_counted_exactly() {
    fn count(position: Position, length: usize) -> usize {
        match length {
            0 => 1,
            _ => position.moves(Capture::Standard).map(|it| count(it.after, length - 1)).sum(),
        }
    }
    let counts: Vec<_> = (1..=9).map(|n| count(Position::start(Rules::STANDARD), n)).collect();
    assert_eq!(counts, [6, 35, 185, 942, 4690, 23233, 114430, 563055, 2763490]);
}

#[test]
fn empty_capture_stores_a_lone_seed() {
    let before = position("<6,20,20,1,0,0,0,0,2,1,1,1,1,0,1>");
    let last_event = |capture| before.play(pit(1), capture).unwrap().events().last().unwrap();
    let (side, pit) = (Side::South, pit(2));
    assert_eq!(last_event(Capture::Standard), Event::EmptyLanding { side, pit });
    assert_eq!(last_event(Capture::Empty), Event::Capture { side, pit, seeds: 1 });
}

#[test]
fn a_free_turn_that_ends_the_game_is_not_announced() {
    let played = position("<6,22,20,0,0,0,0,0,1,0,0,0,0,2,3>").play(pit(6), Capture::Standard);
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
fn readers_accept_what_people_type() {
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
    assert_eq!(message, "capture must be standard or empty, not “both”");
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn games_end_and_seeds_are_conserved(game in any_finished_game()) {
        prop_assert!(game.position().is_over());
        for played in game.history() {
            prop_assert_eq!(played.after.holes().iter().sum::<u8>(), 12 * game.rules().seeds.count());
        }
    }

    #[test]
    fn notation_round_trips(game in any_finished_game()) {
        prop_assert_eq!(&Game::new(game.rules()).with_moves(&game.notation())?, &game);
        for played in game.history() {
            prop_assert_eq!(played.after.to_string().parse::<Position>()?, played.after);
        }
    }

    #[test]
    fn the_rules_treat_both_sides_alike(game in any_finished_game()) {
        let mirrored = game.mirrored();
        prop_assert_eq!(Game::new(mirrored.rules()).with_moves(&game.notation())?, mirrored);
    }

    #[test]
    fn any_text_is_read_or_refused(text in "\\PC*|[<]?6(,[0-9]{1,2}){13,15}>?n?|[1-6 ,-]{0,30}") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse::<Position>()?, position);
        }
        if let Err(error) = Game::new(Rules::STANDARD).with_moves(&text) {
            prop_assert!(error.to_string().starts_with("move "));
        }
    }
}
