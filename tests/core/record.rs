use std::collections::BTreeMap;

use mancala::{
    engine::level::Level,
    game::{
        archive::{CURRENT, SETTINGS, Shelf},
        format::{Saved, Unreadable},
        session::{GameId, Names, Opponent, Session},
        settings::{Settings, Speed},
        statistics::{Against, Filter, Statistics},
    },
    rules::Side,
};
use proptest::prelude::*;

use crate::support::*;

fn totals(storage: &Storage) -> (u32, u32, usize) {
    let tally = storage.tab().tally();
    (tally.wins, tally.best, tally.recent.len())
}

#[test]
fn two_tabs_lose_nothing_and_a_game_has_one_result() {
    let storage = Storage::default();
    let (mut left, mut right) = (storage.tab(), storage.tab());
    left.keep(&session(1, WON));
    right.keep(&session(2, WON));
    right.keep(&session(1, LOST));
    assert_eq!(totals(&storage), (2, 2, 2));
}

#[test]
fn a_lagging_tab_catches_up_and_cannot_set_a_game_back() {
    let storage = Storage::default();
    let (behind, ahead) = (session(1, ""), Session { revision: 1, ..session(1, "3") });
    storage.tab().keep(&behind);
    assert_eq!(storage.tab().newer_than(&ahead), None);
    assert_eq!(storage.tab().newer_than(&behind), Some(ahead));
}

#[test]
fn only_erasing_lowers_best() {
    let storage = Storage::default();
    let mut archive = storage.tab();
    (1..=3).for_each(|id| archive.keep(&session(id, WON)));
    archive.keep(&Session { opponent: Opponent::Beside, ..session(4, WON) });
    assert_eq!(totals(&storage), (3, 3, 3));
    archive.forget(&session(1, WON));
    assert_eq!(totals(&storage), (2, 3, 2));
    archive.restart_wins(10);
    archive.keep(&session(11, WON));
    assert_eq!(totals(&storage), (1, 3, 3));
    storage.set("another-site", "kept").unwrap();
    archive.erase_record();
    assert_eq!(totals(&storage), (0, 0, 0));
    assert_eq!(storage.keys(), ["another-site", "mancala:current"]);
}

#[test]
fn a_long_records_summary_follows_every_change() {
    let storage = Storage::default();
    let mut archive = storage.tab();
    (1..=250).for_each(|id| archive.keep(&session(id, if id % 2 == 0 { WON } else { LOST })));
    assert!(storage.get("mancala:summary").is_some());
    assert_eq!(totals(&storage), (125, 125, 20));
    // Another tab's game, written without the summary.
    storage.set("mancala:game:ffff", &session(0xffff, WON).write()).unwrap();
    assert_eq!(totals(&storage), (126, 126, 20));
    archive.restart_wins(245);
    assert_eq!(totals(&storage), (4, 126, 20));
}

#[test]
fn full_storage_falls_back_on_memory() {
    let storage = Storage::default();
    storage.tab().keep(&session(1, WON));
    storage.is_full.set(true);
    let mut archive = storage.tab();
    archive.keep(&session(2, WON));
    assert!(archive.write_failed());
    assert_eq!((archive.tally().wins, archive.load(CURRENT)), (2, Some(session(2, WON))));
    assert_eq!(totals(&storage).0, 1);
}

#[test]
fn unreadable_items_stay_in_place_and_the_rest_loads() {
    let storage = Storage::default();
    let left = [
        ("mancala:current", "{oops"),
        ("mancala:game:9", r#"{"version":2,"shape":[1.5,{"a":null}]}"#),
    ];
    left.iter().for_each(|(key, value)| storage.set(key, value).unwrap());
    let mut archive = storage.tab();
    archive.keep(&session(1, WON));
    assert_eq!(archive.tally().wins, 1);
    assert_eq!(archive.unreadable().count(), 2);
    assert!(archive.unreadable().any(|cause| *cause == Unreadable::Newer(2)));
    left.iter().for_each(|(key, value)| assert_eq!(storage.get(key).unwrap(), *value));
    assert_eq!(storage.tab().load(CURRENT), Some(session(1, WON)));

    archive.delete_unreadable();
    assert_eq!(storage.get("mancala:game:9"), None);
    assert_eq!(storage.tab().load(CURRENT), Some(session(1, WON)));
}

#[test]
fn what_format_1_stored_still_opens_whole() {
    let items: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../data/format-1/storage.json")).unwrap();
    let storage = Storage::default();
    storage.items.replace(items);
    let mut archive = storage.tab();
    let settings: Settings = archive.load(SETTINGS).unwrap();
    assert_eq!(
        (settings.level, settings.speed, settings.names.of(Side::South)),
        (Level::Strong, Speed::Instant, "Zoë")
    );
    assert!(archive.load::<Session>(CURRENT).unwrap().is_under_way());
    let history = archive.history();
    assert_eq!(history.len(), 3);
    assert!(history[0].used_hint && history[0].used_undo);
    assert_eq!((history[1].opponent, history[2].practice_from), (Opponent::Beside, Some(0)));
    assert_eq!(
        (archive.open_links().len(), archive.progress().solved.len(), archive.tally().best),
        (1, 1, 1)
    );
    let summary = include_str!("../data/format-1/summary.json");
    assert_eq!(mancala::game::format::Summary::read(summary).unwrap().recent.len(), 20);
    assert_eq!(archive.unreadable().count(), 0);
}

#[test]
fn statistics_count_games_against_the_computer() {
    let mut games: Vec<_> =
        (1..).zip([WON, WON, LOST, WON]).map(|(id, moves)| session(id, moves)).collect();
    games.push(Session { opponent: Opponent::Beside, ..session(9, LOST) });
    let statistics = Statistics::of(&games);
    assert_eq!((statistics.streak, statistics.longest_streak), (1, 2));
    assert_eq!(statistics.by_level[Level::Classic as usize].win_percent(), Some(75));
    assert_eq!(statistics.trend, [0, 1, 2, 1, 2]);
    let friends = Filter { against: Some(Against::Friend), ..Filter::default() };
    assert_eq!(games.iter().filter(|game| friends.admits(game)).count(), 1);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_saved_game_reads_back_the_same(game in any_finished_game(), moves in 0..90usize, name in ".*", id: u64) {
        let session = Session::new(GameId(id), game.until(moves), Opponent::ByLink(Side::North));
        let session = Session { names: Names::new(&name, "\"\\"), ended: session.is_over().then_some(5), ..session };
        prop_assert_eq!(Session::read(&session.write())?, session);
    }

    #[test]
    fn a_damaged_game_is_refused_or_is_a_legal_game(at in 0..190usize, noise in ".{0,4}", cut in 0..4usize) {
        let mut json = session(1, WON).write();
        let at = at.min(json.len() - cut);
        json.replace_range(at..at + cut, &noise);
        match Session::read(&json) {
            Ok(read) => prop_assert_eq!(Session::read(&read.write())?, read),
            Err(cause) => prop_assert!(!cause.to_string().is_empty()),
        }
    }
}
