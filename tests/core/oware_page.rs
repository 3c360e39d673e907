//! Oware in the record, in links, in the sheet and in the words at the board.

use mancala::{
    coach::idea::Idea,
    engine::levels::Level,
    game::{
        choices::Mode,
        house_rules::Deal,
        id::GameId,
        kind::Kind,
        session::Session,
        settings::Settings,
        setup::Setup,
        sheet::{Rule, Sheet, SheetAction},
    },
    links::{command::Command, link::Link, route::Route},
    record::{crowns::Seat, format::Saved, next_step::NextStep, statistics::Filter, tally},
    rules::{Capture, GameType, Rules, Seeds, Side, Variant},
    words::{Players, play},
};

use crate::support::*;

/// The moves of a game that the second player wins.
const SECOND_WINS: &str = "112324352612564655365114456453";

fn won_at_oware(id: u64, level: Level) -> Session {
    new_session(GameId(id), oware(SECOND_WINS).mirrored(), Kind::computer(level)).dated(id)
}

#[test]
fn wins_count_in_every_game_and_each_game_has_its_own_crowns() {
    let mut record = record_of(&[session(1, WON), won_at_oware(2, Level::Master)]);
    let mut restored = Storage::default().tab();
    restore(&mut restored, &backup_of(&mut record));
    for archive in [&mut record, &mut restored] {
        let tally = tally::read(archive);
        assert_eq!((tally.wins, tally.best, tally.recent.len(), tally.crowns.len()), (2, 2, 2, 2));
        // Master has no guarantee in Oware, so there is a crown for beating it when it starts.
        assert!(tally.has_crown(GameType::Oware, Level::Master, Seat::Second));
        assert!(!tally.has_crown(GameType::Oware, Level::Classic, Seat::First));
        assert_eq!(tally.next_opponent(GameType::Kalah), Some(Level::Strong));
    }
}

#[test]
fn the_history_and_the_next_step_tell_the_games_apart() {
    let filter = Filter { game: Some(GameType::Oware), ..Filter::default() };
    assert!(filter.admits(&won_at_oware(1, Level::Classic)) && !filter.admits(&session(1, WON)));
    let lost = new_session(GameId(3), oware(SECOND_WINS), Kind::computer(Level::Classic)).dated(3);
    let mut record = record_of(&[session(1, LOST), session(2, LOST), lost.clone()]);
    assert_eq!(NextStep::after(&lost, &tally::read(&mut record)), NextStep::Again);
}

#[test]
fn the_sheet_hides_kalahs_options_and_brings_them_back() {
    let mut sheet = Sheet::open(&Settings::default(), &session(1, ""));
    let six = Seeds::new(6).unwrap();
    for rule in [Rule::Deal(Deal::Fair), Rule::Game(Variant::Oware)] {
        sheet.reduce(SheetAction::Rule(rule));
    }
    assert!(sheet.choices().house.are_usual() && !sheet.deal_options().contains(&Deal::Fair));
    for rule in [
        Rule::Game(Variant::Standard),
        Rule::Seeds(six),
        Rule::Capture(Capture::Empty),
        Rule::Game(Variant::Oware),
    ] {
        sheet.reduce(SheetAction::Rule(rule));
    }
    assert_eq!(sheet.choices().house, Rules::usual(GameType::Oware).into());
    let settings = Settings { local: sheet.choices(), ..Settings::default() };
    assert_eq!(Settings::read(&settings.write()).unwrap(), settings);
    sheet.reduce(SheetAction::Rule(Rule::Game(Variant::Standard)));
    assert_eq!(sheet.choices().house, Rules::of(six, Variant::EmptyCapture, Side::South).into());
}

#[test]
fn every_mode_of_the_sheet_opens_on_the_game_that_is_on_the_board() {
    let mut sheet = Sheet::open(&Settings::default(), &won_at_oware(1, Level::Classic));
    for &mode in Mode::ALL {
        sheet.reduce(SheetAction::Mode(mode));
        assert_eq!(sheet.game(), Variant::Oware);
    }
}

#[test]
fn links_choose_the_game() {
    for &game in GameType::ALL {
        let setup = Setup { house: Rules::usual(game).into(), first: Side::South };
        let command = Command::NewGame { setup, level: None };
        assert_eq!(Link::parse(&Command::link_to_play(game)), Ok(Link::Command(command)));
    }
    let must_feed = Link::parse("#/analysis?game=OWARE&position=6,20,20,3,0,0,1,4,0,0,0,0,0,0,0");
    assert!(
        matches!(must_feed, Ok(Link::Page(Route::Analysis(game, ..))) if !game.position().is_over())
    );
    assert_eq!(Link::parse("#/learn?idea=aim"), Ok(Link::Page(Route::tip(Idea::TakeAim))));
    assert!(Link::parse("#/?game=oware&sowing=avalanche").is_err());
    assert!(Link::parse("#/?game=oware&board=fair").is_err());
}

#[test]
fn the_board_explains_each_hard_rule() {
    let players = Players::you_and_opponent(Side::South);
    for (literal, moves, words) in [
        ("<6,7,8,1,0,13,2,0,1,3,4,0,4,3,2>", "3", "skips its own pit"),
        ("<6,8,9,3,0,4,2,5,1,4,1,2,1,5,3>", "5", "chain"),
        ("<6,18,19,2,1,3,0,0,2,1,2,0,0,0,0>", "6", "Grand slam"),
        ("<6,19,20,3,1,0,1,4,0,0,0,0,0,0,0>", "", "you must feed it"),
        ("<6,23,23,0,0,0,0,0,1,0,0,0,0,0,1>", "66112233445", "repeats a board"),
    ] {
        let game = oware_from(literal, moves);
        for said in [play::latest(&players, &game), play::latest_in_brief(&players, &game)] {
            assert!(said.as_ref().is_some_and(|it| it.contains(words)), "{said:?}");
        }
    }
    let repeated = oware_from("<6,23,23,0,0,0,0,0,1,0,0,0,0,0,1>", "661122334455");
    assert!(play::latest(&players, &repeated).unwrap().contains("The same board came twice"));
}
