//! Saving the record to a backup file, and loading one.

use mancala::{
    game::{
        id::GameId,
        session::Session,
        settings::{ColourScheme, Settings, Speed},
    },
    record::{
        archive::{Archive, KeyValueStore, SETTINGS},
        backup::{Backup, BadFile, MAX_MEGABYTES, check_size},
        batches::Batched,
        deletion,
        finished::history,
        format::Unreadable,
        ongoing::{self, CURRENT, save},
        progress::{Milestone, Progress},
        restore::{Erased, Restorer},
        tally,
    },
    rules::Side,
    words::backup as words,
};
use proptest::prelude::*;

use crate::support::*;

const SAMPLE: &str = include_str!("../data/format-1/backup.json");

fn backup_of_two_games() -> String {
    backup_of(&mut record_of(&[session(1, WON), session(2, LOST)]))
}

/// Loads a backup, and returns the sentences of the report that the player sees.
fn full_report(archive: &mut Archive, file: &str) -> Vec<String> {
    words::restored(&restore(archive, file), |time| format!("time {time}"))
}

/// Like [`full_report`], but without the sentences about Wins, Best and crowns.
fn report(archive: &mut Archive, file: &str) -> Vec<String> {
    let is_about_totals =
        |it: &String| it.starts_with("Wins") || it.starts_with("Best") || it.contains("crown");
    full_report(archive, file).into_iter().filter(|it| !is_about_totals(it)).collect()
}

/// The history after loading `file` into an empty record.
fn games_loaded_from(file: &str) -> Vec<Session> {
    let mut archive = record_of(&[]);
    restore(&mut archive, file);
    history(&mut archive).into_iter().map(|entry| entry.session).collect()
}

#[test]
fn restarting_wins_excludes_only_the_victories_that_were_in_the_record_at_the_time() {
    let mut archive = record_of(&[session(2, LOST)]);
    restart_wins(&mut archive);
    let report = report(&mut archive, &backup_of_two_games());
    assert_eq!(report, ["Added 1 game.", "Skipped 1 game already in your record."]);
    let tally = tally::read(&mut archive);
    assert_eq!((tally.wins, tally.best, tally.recent.len()), (1, 1, 2));
    restart_wins(&mut archive);
    deletion::delete_game(&mut archive, &session(1, WON));
    restore(&mut archive, &backup_of_two_games());
    assert_eq!((wins_and_best(&mut archive), history(&mut archive).len()), ((0, 1), 2));
}

#[test]
fn victories_from_two_browsers_are_added_together_and_reported() {
    let mut here = record_of(&wins(1..=3));
    let file = backup_of(&mut record_of(&wins(4..=8)));
    assert_eq!(
        full_report(&mut here, &file),
        ["Added 5 games.", "Wins went from 3 to 8.", "Best went from 3 to 8."]
    );
    assert_eq!(full_report(&mut here, &file)[1..3], ["Wins stays at 8.", "Best stays at 8."]);
}

#[test]
fn backups_from_before_and_after_a_restart_give_the_same_totals_in_either_order() {
    let mut archive = record_of(&wins(1..=4));
    let before = backup_of(&mut archive);
    restart_wins(&mut archive);
    save(&mut archive, &session(5, WON));
    let after = backup_of(&mut archive);

    let mut forwards = record_of(&[]);
    let mut backwards = record_of(&[]);
    restore(&mut forwards, &before);
    assert!(full_report(&mut forwards, &after)[1].starts_with("Wins went from 4 to 1, because"));
    restore(&mut backwards, &after);
    restore(&mut backwards, &before);
    assert_eq!([forwards, backwards].map(|mut it| wins_and_best(&mut it)), [(1, 4); 2]);
}

#[test]
fn a_backup_can_advance_or_finish_the_current_game_but_never_sets_it_back() {
    let mut here = record_of(&[session(1, &WON[..4])]);
    let backup_after = |moves: usize| backup_of(&mut record_of(&[session(1, &WON[..moves])]));
    for (moves_in_backup, expected) in [(10, 10), (6, 10), (48, 48), (20, 48)] {
        restore(&mut here, &backup_after(moves_in_backup));
        assert_eq!(here.load(CURRENT), Some(session(1, &WON[..expected])));
    }
    assert_eq!((wins_and_best(&mut here), history(&mut here).len()), ((1, 1), 1));
}

#[test]
fn a_game_finished_with_the_same_moves_in_two_browsers_is_recorded_once() {
    let mut here = record_of(&[session(1, WON).with_end_time(9)]);
    restore(&mut here, &backup_of(&mut record_of(&[session(1, WON)])));
    assert_eq!(Vec::from_iter(history(&mut here).into_iter().map(|it| it.session)), wins([1]));
}

#[test]
fn erasing_the_record_stops_a_load_in_another_tab_and_leaves_no_games() {
    let file = backup_of(&mut record_of(&wins(1..=900)));
    for steps in 0..7 {
        let storage = Storage::default();
        let mut loading = storage.tab();
        let mut restorer = Restorer::new(Backup::read(&file).unwrap(), &mut loading, 0);
        for _ in 0..steps {
            assert_eq!(restorer.step(&mut loading), None);
        }
        erase_record(&mut storage.tab());
        assert_eq!(restorer.step(&mut loading), Some(Err(Erased)));
        assert_eq!(storage.keys(), ["mancala:deleted"]);
    }
}

#[test]
fn with_full_storage_the_report_lists_what_changed_and_what_was_not_stored() {
    let storage = Storage::default();
    storage.is_full.set(true);
    let report = full_report(&mut storage.tab(), &backup_of_two_games());
    assert_eq!(
        report[..4],
        ["Added 0 games.", "Wins stays at 0.", "Best went from 0 to 1.", "Added 1 crown."]
    );
    assert!(report[4].starts_with("Could not store 2 games"), "{report:?}");
}

#[test]
fn a_backup_replaces_only_the_settings_that_still_have_their_defaults() {
    let record_with = |theme, speed| {
        let mut settings = Settings::default();
        (settings.preferences.theme, settings.preferences.speed) = (theme, speed);
        let mut archive = record_of(&[]);
        archive.save(SETTINGS, &settings);
        archive
    };
    let mut here = record_with(ColourScheme::Dark, Speed::default());
    restore(&mut here, &backup_of(&mut record_with(ColourScheme::Light, Speed::Fast)));
    assert_eq!(
        here.load::<Settings>(SETTINGS),
        record_with(ColourScheme::Dark, Speed::Fast).load(SETTINGS)
    );
}

#[test]
fn a_backup_restores_wins_and_best_after_the_record_is_erased() {
    let mut archive = record_of(&[session(1, WON)]);
    restart_wins(&mut archive);
    save(&mut archive, &session(2, WON));
    let file = backup_of(&mut archive);
    erase_record(&mut archive);
    restore(&mut archive, &file);
    assert_eq!(wins_and_best(&mut archive), (1, 1));
}

#[test]
fn unfinished_games_and_puzzle_progress_are_backed_up_and_erased_with_the_record() {
    let linked = session(2, "36").with_kind(by_link(Side::North)).dated(4);
    let mut archive = record_of(&[session(1, "3"), linked.clone()]);
    Progress::change(&mut archive, |progress| {
        progress.note_daily(5, Milestone::Solved);
        progress.mark_corrected(GameId(8), 3);
    });
    let file = backup_of(&mut archive);
    let mut other = record_of(&[]);
    assert_eq!(
        report(&mut other, &file),
        ["Added 0 games.", "Added 2 games under way.", "Added its daily puzzles."]
    );
    assert_eq!(
        (ongoing::unfinished_remote_games(&mut other), other.load(CURRENT)),
        (vec![linked], Some(session(1, "3")))
    );
    assert_eq!(Progress::load(&mut other), Progress::load(&mut archive));

    assert!(
        report(&mut record_of(&[session(9, "1")]), &file)[3]
            .starts_with("Left out 1 game under way")
    );
    let damaged = file.replace("[2,0]", "[9,9]");
    assert_eq!(report(&mut record_of(&[]), &damaged)[3], "Could not read 1 game under way.");
    erase_record(&mut archive);
    assert_eq!(ongoing::unfinished_remote_games(&mut archive), []);
}

#[test]
fn different_games_with_the_same_id_are_each_added_once() {
    let games: Vec<_> =
        (1..=5).map(|id| session(id, &played_out(game(""), id).notation())).collect();
    let file = (2..=5).fold(backup_of(&mut record_of(&games)), |file, id| {
        file.replace(&format!(r#""id":"{id}""#), r#""id":"1""#)
    });
    let mut archive = record_of(&[]);
    assert_eq!(report(&mut archive, &file), ["Added 5 games."]);
    assert_eq!(report(&mut archive, &file)[1], "Skipped 5 games already in your record.");
}

#[test]
fn a_backup_is_ascii_and_still_loads_after_a_text_editor_reformats_it() {
    let mut archive = record_of(&[]);
    restore(&mut archive, SAMPLE);
    let file = backup_of(&mut archive);
    assert!(file.is_ascii() && file.contains("Zo\\u00eb"));

    let value: serde_json::Value = serde_json::from_str(&file).unwrap();
    let pretty = serde_json::to_string_pretty(&value).unwrap();
    for text in [
        format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n")),
        pretty.replace("  ", "\t").replace('\n', "\r"),
    ] {
        assert_eq!(games_loaded_from(&text), games_loaded_from(SAMPLE));
    }
}

#[test]
fn a_file_with_an_undecodable_byte_loads_every_game_and_reports_the_damage() {
    let bytes: Vec<u8> = SAMPLE.chars().map(|c| c as u8).collect();
    let report = report(&mut record_of(&[]), &String::from_utf8_lossy(&bytes));
    assert!(
        report[0] == "Added 3 games." && report[2].contains("letters were damaged"),
        "{report:?}"
    );
}

#[test]
fn an_invalid_game_is_rejected_with_its_cause_and_the_others_are_added() {
    for (from, to, cause) in [
        ("\"moves\":\"2513", "\"moves\":\"3313", "move 2: pit 3 is empty"),
        ("[25,23]", "[40,8]", "its score is not the one that its moves give"),
        ("[25,23]", "[\"1\",\"2\"]", "its score is not two numbers"),
        (
            "\n{\"version\":4",
            "{\"version\":7",
            "it was saved by a newer version of Mancala (format 7)",
        ),
    ] {
        let report = report(&mut record_of(&[]), &backup_of_two_games().replacen(from, to, 1));
        assert_eq!(report, ["Added 1 game.".to_owned(), format!("Refused game 1: {cause}.")]);
    }
}

#[test]
fn a_file_that_is_not_a_readable_backup_is_rejected_with_its_cause() {
    let read_error = |text: &str| Backup::read(text).unwrap_err();
    assert_eq!(read_error(" \n"), BadFile::Empty);
    assert_eq!(read_error("\u{fffd}PNG\r\n"), BadFile::Foreign);
    assert_eq!(read_error(r#"{"version":1}"#), BadFile::Foreign);
    assert_eq!(read_error("PK\x03\x04mancala-backup.json"), BadFile::Foreign);
    assert_eq!(read_error("<!doctype html><title>mancala-backup.json"), BadFile::Foreign);
    assert_eq!(
        read_error(&backup_of_two_games()[..300]),
        BadFile::Unreadable(Unreadable::CutOff(2))
    );
    assert_eq!(check_size((MAX_MEGABYTES << 20) + 1), Err(BadFile::TooLarge));
    assert!(
        words::bad_file(&read_error(r#"{"kind":"mancala-backup","version":9}"#))
            .contains("newer version")
    );
}

#[test]
fn if_not_all_games_fit_the_newest_are_kept_and_the_rest_are_reported() {
    let games: Vec<_> = (1..=10).map(|id| session(id, WON)).collect();
    let storage = Storage::default();
    // The achievements use one of the four keys, which leaves room for three games.
    storage.max_keys.set(Some(4));
    let report = report(&mut storage.tab(), &backup_of(&mut record_of(&games)));
    assert!(
        report[1].starts_with("Could not store 7 games, the oldest, up to time 7"),
        "{report:?}"
    );
    assert_eq!(
        Vec::from_iter(history(&mut storage.tab()).iter().map(|it| it.session.id().0)),
        [8, 9, 10]
    );
}

#[test]
fn games_stored_by_a_newer_version_are_backed_up_unchanged() {
    let storage = Storage::default();
    storage.set("mancala:game:1", r#"{"version":9}"#).unwrap();
    assert!(backup_of(&mut storage.tab()).contains(r#"{"version":9}"#));
}

proptest! {
    #![proptest_config(proptest_config(300))]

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

#[test]
fn text_in_front_of_a_backup_is_quoted_in_the_error_message() {
    let backup = backup_of_two_games();
    for (front, back) in [("// my games", ""), ("```json", "\n```")] {
        let error = Backup::read(&format!("{front}\n{backup}{back}")).unwrap_err();
        assert!(words::bad_file(&error).contains(&format!("starting with “{front}”")));
    }
    assert_eq!(Backup::read(&format!("PK\x03\x04\0\0{backup}")).unwrap_err(), BadFile::Foreign);
}

#[test]
fn every_list_has_a_length_limit_that_is_checked_before_its_entries_are_parsed() {
    let zeros = "0,".repeat(50_000) + "0";
    for list in
        ["games", "under_way", "puzzles", "dailies", "mended", "crowns", "set_aside", "wins"]
    {
        let file = format!(r#"{{"version":3,"kind":"mancala-backup","{list}":[{zeros}]}}"#);
        let error = Backup::read(&file).unwrap_err();
        assert!(matches!(error, BadFile::ListTooLong(name, _) if name == list), "{list}");
    }
}
