use mancala::{
    game::{
        id::GameId,
        session::Session,
        settings::{ColourScheme, Settings, Speed},
    },
    record::{
        archive::{Archive, KeyValueStore, SETTINGS},
        backup::{Backup, BadFile, MAX_MEGABYTES, check_size},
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

fn whole_report(archive: &mut Archive, file: &str) -> Vec<String> {
    words::restored(&restore(archive, file), |time| format!("time {time}"))
}

/// Without what it says of Wins, Best and crowns.
fn report(archive: &mut Archive, file: &str) -> Vec<String> {
    let is_of_totals =
        |it: &String| it.starts_with("Wins") || it.starts_with("Best") || it.contains("crown");
    whole_report(archive, file).into_iter().filter(|it| !is_of_totals(it)).collect()
}

fn loaded(file: &str) -> Vec<Session> {
    let mut archive = record_of(&[]);
    restore(&mut archive, file);
    history(&mut archive).into_iter().map(|entry| entry.session).collect()
}

#[test]
fn a_restart_sets_aside_only_the_victories_that_were_here_then() {
    let mut archive = record_of(&[session(2, LOST)]);
    tally::restart_wins(&mut archive);
    let report = report(&mut archive, &backup_of_two_games());
    assert_eq!(report, ["Added 1 game.", "Skipped 1 game already in your record."]);
    let tally = tally::read(&mut archive);
    assert_eq!((tally.wins, tally.best, tally.recent.len()), (1, 1, 2));
    tally::restart_wins(&mut archive);
    deletion::delete_game(&mut archive, &session(1, WON));
    restore(&mut archive, &backup_of_two_games());
    assert_eq!((wins_and_best(&mut archive), history(&mut archive).len()), ((0, 1), 2));
}

#[test]
fn the_victories_of_two_browsers_add_up_and_the_report_says_so() {
    let mut here = record_of(&wins(1..=3));
    let file = backup_of(&mut record_of(&wins(4..=8)));
    assert_eq!(
        whole_report(&mut here, &file),
        ["Added 5 games.", "Wins went from 3 to 8.", "Best went from 3 to 8."]
    );
    assert_eq!(whole_report(&mut here, &file)[1..3], ["Wins stays at 8.", "Best stays at 8."]);
}

#[test]
fn backups_from_before_and_after_a_restart_give_its_wins_and_best_in_either_order() {
    let mut archive = record_of(&wins(1..=4));
    let before = backup_of(&mut archive);
    tally::restart_wins(&mut archive);
    save(&mut archive, &session(5, WON));
    let after = backup_of(&mut archive);

    let mut forwards = record_of(&[]);
    let mut backwards = record_of(&[]);
    restore(&mut forwards, &before);
    assert!(whole_report(&mut forwards, &after)[1].starts_with("Wins went from 4 to 1, because"));
    restore(&mut backwards, &after);
    restore(&mut backwards, &before);
    assert_eq!([forwards, backwards].map(|mut it| wins_and_best(&mut it)), [(1, 4); 2]);
}

#[test]
fn a_copy_of_our_game_that_is_further_on_moves_ours_on_and_a_finished_one_ends_it() {
    let mut here = record_of(&[session(1, &WON[..4])]);
    let at = |moves: usize| backup_of(&mut record_of(&[session(1, &WON[..moves])]));
    for (loaded, expected) in [(10, 10), (6, 10), (48, 48), (20, 48)] {
        restore(&mut here, &at(loaded));
        assert_eq!(here.load(CURRENT), Some(session(1, &WON[..expected])));
    }
    assert_eq!((wins_and_best(&mut here), history(&mut here).len()), ((1, 1), 1));
}

#[test]
fn a_game_that_two_browsers_played_to_the_same_end_is_one_game() {
    let mut here = record_of(&[session(1, WON).with_end_time(9)]);
    restore(&mut here, &backup_of(&mut record_of(&[session(1, WON)])));
    assert_eq!(Vec::from_iter(history(&mut here).into_iter().map(|it| it.session)), wins([1]));
}

#[test]
fn erasing_stops_a_load_in_any_tab_and_nothing_remains() {
    let file = backup_of(&mut record_of(&wins(1..=900)));
    for steps in 0..7 {
        let storage = Storage::default();
        let mut loading = storage.tab();
        let mut restorer = Restorer::new(Backup::read(&file).unwrap(), &mut loading, 0);
        for _ in 0..steps {
            assert_eq!(restorer.step(&mut loading), None);
        }
        deletion::erase_record(&mut storage.tab());
        assert_eq!(restorer.step(&mut loading), Some(Err(Erased)));
        assert_eq!(storage.keys(), ["mancala:deleted"]);
    }
}

#[test]
fn with_no_room_at_all_the_report_says_what_changed() {
    let storage = Storage::default();
    storage.is_full.set(true);
    let report = whole_report(&mut storage.tab(), &backup_of_two_games());
    assert_eq!(
        report[..4],
        ["Added 0 games.", "Wins stays at 0.", "Best went from 0 to 1.", "Added 1 crown."]
    );
    assert!(report[4].starts_with("Could not store 2 games"), "{report:?}");
}

#[test]
fn a_setting_that_was_chosen_here_stays_and_the_others_are_taken() {
    let with = |theme, speed| {
        let mut settings = Settings::default();
        (settings.preferences.theme, settings.preferences.speed) = (theme, speed);
        let mut archive = record_of(&[]);
        archive.save(SETTINGS, &settings);
        archive
    };
    let mut here = with(ColourScheme::Dark, Speed::default());
    restore(&mut here, &backup_of(&mut with(ColourScheme::Light, Speed::Fast)));
    assert_eq!(
        here.load::<Settings>(SETTINGS),
        with(ColourScheme::Dark, Speed::Fast).load(SETTINGS)
    );
}

#[test]
fn an_empty_browser_gets_the_wins_and_best_that_were_saved() {
    let mut archive = record_of(&[session(1, WON)]);
    tally::restart_wins(&mut archive);
    save(&mut archive, &session(2, WON));
    let file = backup_of(&mut archive);
    deletion::erase_record(&mut archive);
    restore(&mut archive, &file);
    assert_eq!(wins_and_best(&mut archive), (1, 1));
}

#[test]
fn games_under_way_and_progress_are_saved_and_erased_with_the_rest() {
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
    deletion::erase_record(&mut archive);
    assert_eq!(ongoing::unfinished_remote_games(&mut archive), []);
}

#[test]
fn different_games_with_one_id_are_all_taken_once() {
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
fn a_backup_is_ascii_and_loads_the_same_after_an_editor() {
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
fn a_wrong_file_is_refused_with_its_cause() {
    let refusal = |text: &str| Backup::read(text).unwrap_err();
    assert_eq!(refusal(" \n"), BadFile::Empty);
    assert_eq!(refusal("\u{fffd}PNG\r\n"), BadFile::Foreign);
    assert_eq!(refusal(r#"{"version":1}"#), BadFile::Foreign);
    assert_eq!(refusal("PK\x03\x04mancala-backup.json"), BadFile::Foreign);
    assert_eq!(refusal("<!doctype html><title>mancala-backup.json"), BadFile::Foreign);
    assert_eq!(refusal(&backup_of_two_games()[..300]), BadFile::Unreadable(Unreadable::CutOff(2)));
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
    // Best takes one.
    storage.room.set(Some(4));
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

#[test]
fn text_in_front_of_a_backup_is_named() {
    let backup = backup_of_two_games();
    for (front, back) in [("// my games", ""), ("```json", "\n```")] {
        let refusal = Backup::read(&format!("{front}\n{backup}{back}")).unwrap_err();
        assert!(words::bad_file(&refusal).contains(&format!("starting with “{front}”")));
    }
    assert_eq!(Backup::read(&format!("PK\x03\x04\0\0{backup}")).unwrap_err(), BadFile::Foreign);
}

#[test]
fn every_list_has_a_limit_that_is_checked_before_its_entries_are_read() {
    let zeros = "0,".repeat(50_000) + "0";
    for list in
        ["games", "under_way", "puzzles", "dailies", "mended", "crowns", "set_aside", "wins"]
    {
        let file = format!(r#"{{"version":3,"kind":"mancala-backup","{list}":[{zeros}]}}"#);
        let refusal = Backup::read(&file).unwrap_err();
        assert!(matches!(refusal, BadFile::ListTooLong(name, _) if name == list), "{list}");
    }
}
