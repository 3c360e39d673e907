use mancala::{
    game::{
        identity::{GameId, Opponent},
        session::Session,
    },
    record::{
        archive::{Archive, Shelf},
        backup::{Backup, BadFile, MAX_MEGABYTES, check_size},
        finished::history,
        format::Unreadable,
        ongoing::{self, CURRENT, keep},
        progress::Progress,
        tally,
    },
    rules::Side,
    words::backup as words,
};
use proptest::prelude::*;

use crate::support::*;

const SAMPLE: &str = include_str!("../data/format-1/backup.json");

fn record_of(games: &[Session]) -> Archive {
    let mut archive = Storage::default().tab();
    games.iter().for_each(|game| keep(&mut archive, game));
    archive
}

fn backup_of_two_games() -> String {
    backup_of(&mut record_of(&[session(1, WON), session(2, LOST)]))
}

fn report(archive: &mut Archive, file: &str) -> Vec<String> {
    words::restored(&restore(archive, file), |time| format!("time {time}"))
}

fn loaded(file: &str) -> Vec<Session> {
    let mut archive = record_of(&[]);
    restore(&mut archive, file);
    history(&mut archive).into_iter().map(|entry| entry.session).collect()
}

fn wins_and_best(archive: &mut Archive) -> (u32, u32) {
    let tally = tally::read(archive);
    (tally.wins, tally.best)
}

#[test]
fn a_format_1_backup_still_loads_whole() {
    let mut archive = record_of(&[]);
    assert_eq!(report(&mut archive, SAMPLE), ["Added 3 games.", "Added 1 solved puzzle."]);
    assert_eq!(wins_and_best(&mut archive), (1, 1));

    let parse = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
    let (old, new) = (parse(SAMPLE), parse(&backup_of(&mut archive)));
    assert_eq!(old["puzzles"], new["puzzles"]);
    for (index, game) in old["games"].as_array().unwrap().iter().enumerate() {
        for (field, value) in game.as_object().unwrap().iter().filter(|it| it.0 != "version") {
            assert_eq!(&new["games"][index][field], value, "{field}");
        }
    }
}

#[test]
fn a_format_2_backup_still_loads_whole() {
    let (file, mut archive) = (include_str!("../data/format-2/backup.json"), record_of(&[]));
    restore(&mut archive, file);
    assert_eq!(wins_and_best(&mut archive), (2, 2));
    let unmarked = |json: &str| json.replace(r#","loaded":true"#, "");
    assert_eq!(unmarked(&backup_of(&mut archive)), unmarked(file));
}

#[test]
fn loading_merges_and_keeps_the_higher_best_and_our_restart() {
    let mut archive = record_of(&[session(2, LOST)]);
    tally::restart_wins(&mut archive, 100);
    let report = report(&mut archive, &backup_of_two_games());
    assert_eq!(report, ["Added 1 game.", "Skipped 1 game already in your record."]);
    let tally = tally::read(&mut archive);
    assert_eq!((tally.wins, tally.best, tally.recent.len()), (0, 1, 2));
}

#[test]
fn an_empty_browser_gets_the_wins_and_best_that_were_saved() {
    let mut archive = record_of(&[session(1, WON)]);
    tally::restart_wins(&mut archive, 9);
    keep(&mut archive, &session(2, WON));
    let file = backup_of(&mut archive);
    ongoing::erase_record(&mut archive);
    restore(&mut archive, &file);
    assert_eq!(wins_and_best(&mut archive), (1, 1));
}

#[test]
fn games_under_way_and_progress_are_saved_and_erased_with_the_rest() {
    let linked = Session { opponent: Opponent::ByLink(Side::North), ..session(2, "36") }.dated(4);
    let mut archive = record_of(&[session(1, "3"), linked.clone()]);
    Progress::change(&mut archive, |progress| {
        progress.try_daily(5, true);
        progress.mend(GameId(8), 3);
    });
    let (file, mut other) = (backup_of(&mut archive), record_of(&[]));
    assert_eq!(report(&mut other, &file), ["Added 0 games.", "Added 2 games under way."]);
    assert_eq!(
        (ongoing::linked(&mut other), other.load(CURRENT)),
        (vec![linked], Some(session(1, "3")))
    );
    assert_eq!(Progress::load(&mut other), Progress::load(&mut archive));

    assert!(
        report(&mut record_of(&[session(9, "1")]), &file)[2]
            .starts_with("Left out 1 game under way")
    );
    let damaged = file.replace("[2,0]", "[9,9]");
    assert_eq!(report(&mut record_of(&[]), &damaged)[2], "Could not read 1 game under way.");
    ongoing::erase_record(&mut archive);
    assert_eq!(ongoing::linked(&mut archive), []);
}

#[test]
fn different_games_with_one_id_are_all_taken_once() {
    let games: Vec<_> =
        (1..=5).map(|id| session(id, if id % 2 == 0 { WON } else { LOST })).collect();
    let file = (2..=5).fold(backup_of(&mut record_of(&games)), |file, id| {
        file.replace(&format!(r#""id":"{id}""#), r#""id":"1""#)
    });
    let mut archive = record_of(&[]);
    assert_eq!(report(&mut archive, &file), ["Added 5 games."]);
    assert_eq!(report(&mut archive, &file)[1], "Skipped 5 games already in your record.");
}

#[test]
fn a_backup_is_ascii_and_loads_the_same_after_an_editor() {
    let mut archive = record_of(&[]);
    restore(&mut archive, SAMPLE);
    let file = backup_of(&mut archive);
    assert!(file.is_ascii() && file.contains("Zo\\u00eb"));

    let value: serde_json::Value = serde_json::from_str(&file).unwrap();
    let pretty = serde_json::to_string_pretty(&value).unwrap();
    for text in [
        format!("\u{feff}{}\r\n\x1a", pretty.replace('\n', "\r\n")),
        pretty.replace("  ", "\t").replace('\n', "\r"),
    ] {
        assert_eq!(loaded(&text), loaded(SAMPLE));
    }
}

#[test]
fn a_file_with_an_undecodable_byte_gives_every_game_and_says_so() {
    let bytes: Vec<u8> = SAMPLE.chars().map(|c| c as u8).collect();
    let report = report(&mut record_of(&[]), &String::from_utf8_lossy(&bytes));
    assert!(
        report[0] == "Added 3 games." && report[2].contains("letters were damaged"),
        "{report:?}"
    );
}

#[test]
fn each_bad_game_is_refused_by_name_and_the_rest_are_taken() {
    for (from, to, cause) in [
        ("\"moves\":\"2513", "\"moves\":\"3313", "move 2: pit 3 is empty"),
        ("[25,23]", "[40,8]", "its score is not the one that its moves give"),
        ("[25,23]", "[\"1\",\"2\"]", "its score is not two numbers"),
        (
            "\n{\"version\":2",
            "{\"version\":7",
            "it was saved by a newer version of Mancala (format 7)",
        ),
    ] {
        let report = report(&mut record_of(&[]), &backup_of_two_games().replacen(from, to, 1));
        assert_eq!(report, ["Added 1 game.".to_owned(), format!("Refused game 1: {cause}.")]);
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    let refusal = |text: &str| Backup::read(text).unwrap_err();
    assert_eq!(refusal(" \n"), BadFile::Empty);
    assert_eq!(refusal("\u{fffd}PNG\r\n"), BadFile::Foreign);
    assert_eq!(refusal(r#"{"version":1}"#), BadFile::Foreign);
    assert_eq!(refusal("PK\x03\x04mancala-backup.json"), BadFile::Zip);
    assert_eq!(refusal("<!doctype html><title>mancala-backup.json"), BadFile::WebPage);
    assert_eq!(refusal(&backup_of_two_games()[..200]), BadFile::Unreadable(Unreadable::CutOff(2)));
    assert_eq!(check_size((MAX_MEGABYTES << 20) + 1), Err(BadFile::TooLarge));
    assert!(
        words::bad_file(&refusal(r#"{"kind":"mancala-backup","version":9}"#))
            .contains("newer version")
    );
}

#[test]
fn if_not_all_fit_the_newest_are_kept_and_the_rest_are_named() {
    let games: Vec<_> = (1..=10).map(|id| session(id, WON)).collect();
    let storage = Storage::default();
    // The counter takes one.
    storage.room.set(Some(4));
    let report = report(&mut storage.tab(), &backup_of(&mut record_of(&games)));
    assert!(
        report[1].starts_with("Could not store 7 games, the oldest, up to time 7"),
        "{report:?}"
    );
    assert_eq!(
        Vec::from_iter(history(&mut storage.tab()).iter().map(|it| it.session.id.0)),
        [8, 9, 10]
    );
}

#[test]
fn a_newer_versions_games_go_into_the_backup_as_they_are() {
    let storage = Storage::default();
    storage.set("mancala:game:1", r#"{"version":9}"#).unwrap();
    assert!(backup_of(&mut storage.tab()).contains(r#"{"version":9}"#));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_corrupted_file_never_adds_an_illegal_game(at in 0..SAMPLE.len(), noise: Vec<u8>) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        bytes.splice(at..=at, noise.into_iter().take(3));
        let text = String::from_utf8_lossy(&bytes);
        if Backup::read(&text).is_ok() {
            let mut archive = record_of(&[]);
            let added = restore(&mut archive, &text).added;
            prop_assert_eq!(history(&mut archive).len(), added);
        }
    }
}
