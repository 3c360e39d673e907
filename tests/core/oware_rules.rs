//! Tests of Oware's rules.

use mancala::rules::{
    Capture, Ending, Event, Game, GameType, Hole, IllegalMove, Landing, Move, Position, Side,
    Sowing, Variant,
};

use crate::support::*;

pub fn recorded_games() -> impl Iterator<Item = Game> {
    rows(include_str!("../data/oware-games.tsv")).map(|row| oware(row[0]))
}

fn last_move(literal: &str, moves: &str) -> Move {
    oware_from(literal, moves).history().last().unwrap()
}

#[test]
fn recorded_games_end_as_expected() {
    let (mut games, mut grand_slams) = (0, 0);
    for (row, game) in rows(include_str!("../data/oware-games.tsv")).zip(recorded_games()) {
        let stores = [Side::South, Side::North].map(|side| game.position().store(side).to_string());
        let ending = match game.history().last().unwrap().ending.unwrap() {
            Ending::Majority(_) => "25 reached",
            Ending::Repetition => "repetition",
            _ => "cannot feed or no moves",
        };
        assert_eq!([&stores[0], &stores[1], ending], row[1..], "{}", row[0]);
        games += 1;
        grand_slams +=
            game.history().filter(|it| matches!(it.landing, Landing::GrandSlam(_))).count();
    }
    assert_eq!((games, grand_slams), (400, 22));
}

fn sequence_counts(literal: &str, most: usize) -> Vec<usize> {
    fn count(game: &Game, length: usize) -> usize {
        let pits = game.position().legal_moves();
        if length == 1 {
            pits.count()
        } else {
            pits.map(|pit| count(&game.then(&[pit]), length - 1)).sum()
        }
    }
    (1..=most).map(|length| count(&oware_from(literal, ""), length)).collect()
}

#[test]
fn move_sequences_are_counted_exactly() {
    assert_eq!(
        sequence_counts("<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>", 10),
        [6, 36, 190, 1014, 5219, 27332, 139157, 711414, 3592872, 18137964]
    );
    assert_eq!(
        sequence_counts("<6,14,11,4,9,0,0,0,2,0,1,1,5,0,1>", 10),
        [3, 14, 59, 256, 1103, 4594, 18778, 76892, 315023, 1268438]
    );
}

#[test]
fn a_big_pit_is_skipped_on_every_lap() {
    let played = last_move("<6,0,0,23,0,0,0,0,0,5,5,5,5,5,0>", "1");
    let skip = Event::Skip(Hole::Pit(Side::South, pit(1)));
    assert_eq!(played.events().filter(|&event| event == skip).count(), 2);
    assert_eq!(played.after.to_string(), "<6,0,0,0,3,2,2,2,2,7,7,7,7,7,2>n");
    assert!(!last_move("<6,0,0,11,0,0,0,0,0,5,5,5,5,5,5>", "1").skips_its_pit());
}

#[test]
fn a_chain_stops_at_the_movers_own_row() {
    let played = last_move("<6,0,0,1,1,1,1,3,1,1,2,4,0,0,0>", "5");
    assert_eq!(played.after.to_string(), "<6,5,0,1,1,1,1,0,2,0,0,4,0,0,0>n");
    assert_eq!(played.capture().unwrap().pits, [2, 1].map(|it| Hole::Pit(Side::North, pit(it))));
}

#[test]
fn an_empty_row_is_a_position_that_must_be_fed() {
    let mut game = oware_from("<6,20,20,3,0,0,1,4,0,0,0,0,0,0,0>", "");
    assert_eq!(game.play(pit(1)), Err(IllegalMove::MustFeed(pit(1))));
    let message = game.clone().with_moves("4").unwrap_err().to_string();
    assert_eq!(
        message,
        "move 1: pit 4 does not reach the other row, which is empty and must be fed"
    );
    // Kalah's rules end the game on the same board.
    assert!(Game::set_up(game.position(), Variant::Standard).position().is_over());
}

#[test]
fn a_position_that_is_already_decided_is_a_finished_game() {
    for (given, finished) in [
        ("<6,25,10,1,2,0,0,0,0,4,6,0,0,0,0>", "<6,28,20,0,0,0,0,0,0,0,0,0,0,0,0>"),
        ("<6,22,22,3,1,0,0,0,0,0,0,0,0,0,0>", "<6,26,22,0,0,0,0,0,0,0,0,0,0,0,0>"),
        ("<6,22,22,0,0,0,0,0,0,0,0,0,0,0,4>", "<6,22,26,0,0,0,0,0,0,0,0,0,0,0,0>"),
    ] {
        assert_eq!(Position::parse_by(given, Variant::Oware).unwrap().to_string(), finished);
    }
}

#[test]
fn a_repetition_ends_the_game_and_can_be_foreseen_and_taken_back() {
    let game = oware_from("<6,23,23,0,0,0,0,0,1,0,0,0,0,0,1>", "661122334455");
    let before = game.until(11);
    assert!(game.position().is_over() && !before.position().is_over());
    let last = before.legal_moves().next().unwrap();
    assert_eq!((last.ending, last.after), (Some(Ending::Repetition), game.position()));
    assert_eq!([Side::South, Side::North].map(|side| last.swept(side)), [1, 1]);
    assert_eq!(game.mirrored().position(), game.position().mirrored());
}

#[test]
fn kalahs_house_rules_are_refused_in_oware() {
    let variant = |sowing, capture| Variant::of(GameType::Oware, sowing, capture);
    assert_eq!(variant(Sowing::Single, Some(Capture::Standard)), Ok(Variant::Oware));
    assert!(variant(Sowing::Avalanche, None).is_err());
    let message = variant(Sowing::Single, Some(Capture::Empty)).unwrap_err().to_string();
    assert_eq!(message, "oware has its own rules for sowing and capture, which cannot be changed");
}
