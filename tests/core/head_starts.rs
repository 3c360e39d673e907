//! Head starts: games that begin with seeds in one side's store.

use mancala::{
    engine::levels::Level,
    game::{
        choices::{Choices, Mode, Starter},
        head_start::HeadStart,
        house_rules::Deal,
        house_rules::HouseRules,
        id::GameId,
        session::Session,
        settings::Settings,
        sheet::{Rule, Sheet, SheetAction},
    },
    links::{BadLink, command::Command, link::Link},
    record::{
        crowns::{Shortfall, is_unbeatable},
        finished::history,
        format::Saved,
        tally,
    },
    rules::{Seeds, Side},
    words::{opponents, record::row_details, rules},
};
use proptest::{prelude::*, sample::select};

use crate::support::*;

fn choices(side: Side, seeds: u8) -> Choices {
    let house = HouseRules { head_start: HeadStart::new(side, seeds), ..HouseRules::default() };
    Choices { house, ..Choices::default() }
}

fn started(choices: &Choices) -> Session {
    choices.start(GameId(1), Side::South)
}

#[test]
fn a_head_start_takes_its_seeds_from_the_ends_of_both_rows() {
    let start = |side, seeds| started(&choices(side, seeds)).game().start().to_string();
    assert_eq!(start(Side::South, 2), "<6,2,0,4,4,4,4,4,3,4,4,4,4,4,3>");
    assert_eq!(start(Side::North, 6), "<6,0,6,3,4,4,4,3,3,3,4,4,4,3,3>");
}

proptest! {
    #![proptest_config(proptest_config(200))]

    #[test]
    fn any_head_start_keeps_the_seed_total_and_survives_storage_links_and_playing_again(
        seeds in 3..=6u8,
        variant in any_variant(),
        deal in select(&[Deal::Even, Deal::Random][..]),
        starter in select(&[Starter::You, Starter::Opponent][..]),
        (side, size) in (select(Side::ALL), select(&HeadStart::SIZES[..])),
        id: u64,
    ) {
        let head_start = HeadStart::new(side, size);
        let house = HouseRules { seeds: Seeds::new(seeds).unwrap(), variant, deal, head_start };
        let chosen = Choices { house, starter, ..Choices::default() };
        let session = Session::read(&chosen.start(GameId(id), Side::South).write()).unwrap();
        let start = session.game().start();
        prop_assert_eq!((start.store(side), start.seeds_in_play()), (size, 12 * seeds - size));
        prop_assert!(!start.row(Side::South).contains(&0));
        prop_assert_eq!(session.on_same_board(GameId(2)).is_some(), deal == Deal::Random);
        prop_assert_eq!(&Choices::default().like(&session), &chosen);

        let link = Command::NewGame { setup: session.setup(), level: None };
        prop_assert_eq!(session.setup().house, house);
        prop_assert_eq!(Link::parse(&link.href()), Ok(link.into()));
        let settings = Settings { local: chosen, ..Settings::default() };
        prop_assert_eq!(Settings::read(&settings.write()), Ok(settings));
    }
}

#[test]
fn a_win_with_a_head_start_counts_earns_no_crown_and_keeps_its_label_in_a_backup() {
    let start = started(&choices(Side::South, 6));
    let games =
        (0..).map(|random_seed| start.with_game(played_out(start.game().clone(), random_seed)));
    let won =
        games.into_iter().find(|it| it.game().position().lead(Side::South) > 0).unwrap().dated(1);
    assert_eq!(Shortfall::of(&won), [Shortfall::HeadStart]);

    let mut elsewhere = record_of(&[]);
    restore(&mut elsewhere, &backup_of(&mut record_of(&[won])));
    let tally = tally::read(&mut elsewhere);
    assert_eq!((tally.wins, tally.crowns.len()), (1, 0));
    let row = row_details(&history(&mut elsewhere)[0].session, None, None);
    assert_eq!(row, "You started · Head start of 6 for you");
}

#[test]
fn nothing_with_a_head_start_is_called_fair_or_unbeatable() {
    for &side in Side::ALL {
        let master =
            Choices { level: Level::Master, starter: Starter::Opponent, ..choices(side, 2) };
        assert!(!is_unbeatable(&started(&master)));
        assert!(opponents::character(Level::Master, master.house).contains("Not proven"));
    }
    let mut sheet = Sheet::open(&Settings::default(), &session(1, ""));
    sheet.reduce(SheetAction::Rule(Rule::Deal(Deal::Fair)));
    sheet.reduce(SheetAction::Rule(Rule::HeadStart(4)));
    assert_eq!(started(&sheet.choices()).setup().house.deal, Deal::Even);
    assert_eq!(Link::parse("#/?board=fair&headstart=2"), Err(BadLink::NoFairBoards));
}

#[test]
fn a_link_with_an_unsupported_head_start_size_is_rejected() {
    for size in ["3", "8", "258"] {
        let link = format!("#/?headstart={size}");
        assert_eq!(Link::parse(&link), Err(BadLink::NoSuchHeadStart));
    }
}

#[test]
fn the_sheet_remembers_the_side_when_a_head_start_is_switched_off_and_on() {
    let mut sheet = Sheet::open(&Settings::default(), &started(&choices(Side::North, 2)));
    for seeds in [0, 6] {
        sheet.reduce(SheetAction::Rule(Rule::HeadStart(seeds)));
    }
    assert_eq!(sheet.choices(), choices(Side::North, 6));
}

#[test]
fn a_friend_by_link_keeps_their_head_start_in_a_rematch_and_when_playing_again() {
    let sent = started(&Choices { mode: Mode::Remote, ..choices(Side::North, 4) });
    let theirs = read_turn(&turn_link(sent.for_friend()));
    let theirs = Session::read(&theirs.write()).unwrap();
    assert_eq!(rules::unusual_in(&sent).unwrap(), "Head start of 4 for Friend");
    for game in [theirs.clone(), theirs.rematch(), started(&Choices::default().like(&theirs))] {
        assert_eq!(rules::unusual_in(&game).unwrap(), "Head start of 4 for you");
    }
}
