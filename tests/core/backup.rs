use mancala::game::{
    archive::Shelf,
    backup::{BadFile, MAX_MEGABYTES, check},
};
use proptest::prelude::*;

use crate::support::*;

const SAMPLE: &str = include_str!("../data/format-1/backup.json");

fn backup_of_two_games() -> String {
    let mut archive = Storage::default().tab();
    archive.keep(&session(1, WON));
    archive.keep(&session(2, LOST));
    archive.tally();
    archive.backup()
}

#[test]
fn a_format_1_backup_still_loads_whole() {
    let mut archive = Storage::default().tab();
    let report = archive.restore(&check(SAMPLE.as_bytes()).unwrap());
    assert_eq!(report, ["Added 3 games.", "Added 1 solved puzzle."]);
    assert_eq!(archive.backup(), SAMPLE);
}

#[test]
fn loading_merges_and_keeps_the_higher_best_and_our_restart() {
    let mut archive = Storage::default().tab();
    archive.keep(&session(2, LOST));
    archive.restart_wins(100);
    let report = archive.restore(&check(backup_of_two_games().as_bytes()).unwrap());
    assert_eq!(report, ["Added 1 game.", "Skipped 1 game already in your record."]);
    let tally = archive.tally();
    assert_eq!((tally.wins, tally.best, tally.recent.len()), (0, 1, 2));
}

#[test]
fn a_file_that_passed_through_windows_or_an_editor_loads_the_same() {
    let value: serde_json::Value = serde_json::from_str(SAMPLE).unwrap();
    let pretty = serde_json::to_string_pretty(&value).unwrap();
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    for bytes in [
        format!("\u{feff}{}\r\n\x1a", pretty.replace('\n', "\r\n")).into_bytes(),
        pretty.replace("  ", "\t").replace('\n', "\r").replace('ë', "\\u00eb").into_bytes(),
        utf16(&format!("\u{feff}{SAMPLE}"), u16::to_le_bytes),
        utf16(SAMPLE, u16::to_be_bytes),
        SAMPLE.chars().map(|c| c as u8).collect(),
    ] {
        assert_eq!(check(&bytes), check(SAMPLE.as_bytes()));
    }
}

#[test]
fn each_bad_game_is_refused_by_name_and_the_rest_are_taken() {
    for (from, to, cause) in [
        ("\"moves\":\"2513", "\"moves\":\"3313", "move 2: pit 3 is empty"),
        ("[25,23]", "[40,8]", "its score is not the one that its moves give"),
        (
            "{\"version\":1",
            "{\"version\":7",
            "it was saved by a newer version of Mancala (format 7)",
        ),
    ] {
        let checked = check(backup_of_two_games().replacen(from, to, 1).as_bytes()).unwrap();
        assert_eq!(
            (checked.games.len(), checked.refusals),
            (1, vec![format!("Refused game 1: {cause}.")])
        );
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    assert_eq!(check(b" \n"), Err(BadFile::Empty));
    assert_eq!(check(b"\x89PNG\r\n"), Err(BadFile::Foreign));
    assert_eq!(check(br#"{"version":1}"#), Err(BadFile::Foreign));
    assert_eq!(check(&backup_of_two_games().as_bytes()[..150]), Err(BadFile::CutOff(4)));
    assert_eq!(check(&vec![b' '; (MAX_MEGABYTES << 20) + 1]), Err(BadFile::TooLarge));
    let newer = check(br#"{"kind":"mancala-backup","version":2}"#).unwrap_err();
    assert!(newer.to_string().contains("newer version"));
}

#[test]
fn games_that_do_not_fit_are_reported() {
    let storage = Storage::default();
    storage.is_full.set(true);
    let report = storage.tab().restore(&check(backup_of_two_games().as_bytes()).unwrap());
    assert!(report[1].starts_with("Could not store 2 games"), "{report:?}");
}

#[test]
fn a_newer_versions_games_go_into_the_backup_as_they_are() {
    let storage = Storage::default();
    storage.set("mancala:game:1", r#"{"version":2}"#).unwrap();
    assert!(storage.tab().backup().contains(r#"{"version":2}"#));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_corrupted_file_never_adds_an_illegal_game(at in 0..SAMPLE.len(), noise: Vec<u8>) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        bytes.splice(at..=at, noise.into_iter().take(3));
        if let Ok(checked) = check(&bytes) {
            let mut archive = Storage::default().tab();
            archive.restore(&checked);
            prop_assert_eq!(archive.history().len(), checked.games.len());
        }
    }
}
