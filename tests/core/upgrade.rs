//! What each release stored and saved, from its own page.

use mancala::{
    engine::levels::Level,
    game::{
        identity::Opponent,
        session::Session,
        settings::{Settings, Speed},
    },
    record::{
        achievements::Achievements,
        archive::{Archive, KeyValueStore, SETTINGS, Troubles},
        deletion,
        finished::{FinishedGame, history},
        format::Saved,
        ladder::Seat,
        ongoing::{self, CURRENT, keep},
        progress::Progress,
        tally::{self, Summary},
    },
    rules::Side,
};
use serde_json::Value;

use crate::support::*;

const BEFORE_RESTART: &str = include_str!("../data/format-2/backup-before-restart.json");
const AFTER_RESTART: &str = include_str!("../data/format-2/backup-after-restart.json");
const MERGED: &str = include_str!("../data/format-2/storage-merged.json");

fn crowns(archive: &mut Archive) -> Vec<(Level, Seat)> {
    tally::read(archive).crowns.iter().map(|it| (it.level, it.seat)).collect()
}

/// Every field that the old value has is in the new, but for those that format 3 has no use for.
fn assert_whole(old: &Value, new: &Value) {
    const DROPPED: [&str; 5] = ["version", "loaded", "asked_to_keep", "wins", "run"];
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (field, value) in old.iter().filter(|it| !DROPPED.contains(&it.0.as_str())) {
                assert_whole(value, new.get(field).unwrap_or_else(|| panic!("{field} is lost")));
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            assert_eq!(old.len(), new.len());
            for (old, new) in old.iter().zip(new) {
                assert_whole(old, new);
            }
        }
        _ => assert_eq!(old, new),
    }
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Checks that each value of a sample is written again with all that it held.
fn assert_rewritten_whole(storage: &Storage) {
    for (key, old) in storage.items.borrow().iter() {
        let new = match key.split(':').nth(1).unwrap() {
            "settings" => Settings::read(old).unwrap().write(),
            "current" | "link" | "live" => Session::read(old).unwrap().write(),
            "game" => FinishedGame::read(old).unwrap().write(),
            "puzzles" => Progress::read(old).unwrap().write(),
            "achievements" => Achievements::read(old).unwrap().write(),
            _ => continue,
        };
        assert_whole(&json(old), &json(&new));
    }
}

#[test]
fn what_format_1_stored_still_opens_whole() {
    let storage = Storage::of(include_str!("../data/format-1/storage.json"));
    let mut archive = storage.tab();
    let settings: Settings = archive.load(SETTINGS).unwrap();
    assert_eq!(
        (settings.here.level, settings.preferences.speed, settings.by_link.names.of(Side::South)),
        (Level::Strong, Speed::Instant, "Zoë")
    );
    assert!(archive.load::<Session>(CURRENT).unwrap().is_under_way());
    let history: Vec<_> = history(&mut archive).into_iter().map(|it| it.session).collect();
    assert_eq!(history.len(), 3);
    assert!(history[0].used_hint && history[0].used_undo);
    assert_eq!((history[1].opponent, history[2].practice_from), (Opponent::Beside, Some(0)));
    assert_eq!(
        (
            ongoing::linked(&mut archive).len(),
            Progress::load(&mut archive).solved.len(),
            tally::read(&mut archive).best
        ),
        (1, 1, 1)
    );
    assert_eq!((wins_and_best(&mut archive), crowns(&mut archive)), ((1, 1), vec![]));
    let summary = include_str!("../data/format-1/summary.json");
    assert_eq!(Summary::read(summary).unwrap().recent.len(), 20);
    assert_eq!(archive.troubles(), Troubles::default());
}

#[test]
fn what_format_2_stored_still_opens_whole() {
    let storage = Storage::of(include_str!("../data/format-2/storage.json"));
    assert_rewritten_whole(&storage);
    let mut archive = storage.tab();
    assert_eq!((wins_and_best(&mut archive), history(&mut archive).len()), ((2, 2), 5));
    assert_eq!(tally::read(&mut archive).recent.len(), 3);
    let summary = include_str!("../data/format-2/summary.json");
    assert_eq!(Summary::read(summary).unwrap().recent.len(), 20);
}

#[test]
fn what_format_3_stored_still_opens_whole() {
    let storage = Storage::of(include_str!("../data/format-3/storage.json"));
    assert_rewritten_whole(&storage);
    let mut archive = storage.tab();
    assert_eq!((wins_and_best(&mut archive), history(&mut archive).len()), ((1, 4), 10));
    assert_eq!(crowns(&mut archive), [(Level::Classic, Seat::First)]);
    assert!(deletion::is_deleted(&mut archive, "f6ae92096bbf4".parse().unwrap()));
    assert_eq!(archive.troubles(), Troubles::default());
    let summary = include_str!("../data/format-3/summary.json");
    assert_eq!(Summary::read(summary).unwrap().recent.len(), 20);
}

#[test]
fn a_review_and_a_mistake_that_was_put_off_still_open_whole() {
    assert_rewritten_whole(&Storage::of(include_str!("../data/format-3/storage-reviewed.json")));
}

#[test]
fn a_challenge_with_a_head_start_and_a_childs_settings_still_open_whole() {
    assert_rewritten_whole(&Storage::of(include_str!("../data/format-3/storage-challenge.json")));
}

#[test]
fn a_resigned_live_game_and_its_rematch_still_open_whole() {
    let storage = Storage::of(include_str!("../data/format-3/storage-live.json"));
    assert_rewritten_whole(&storage);
    assert_eq!(ongoing::linked(&mut storage.tab())[0].game.notation(), "2");
}

#[test]
fn what_format_4_stored_still_opens_whole() {
    let storage = Storage::of(include_str!("../data/format-4/storage.json"));
    assert_rewritten_whole(&storage);
    let mut archive = storage.tab();
    assert_eq!(wins_and_best(&mut archive), (1, 1));
    assert!(history(&mut archive)[0].session.used_warning);
    assert_eq!(archive.troubles(), Troubles::default());
}

#[test]
fn a_format_1_backup_still_loads_whole() {
    let file = include_str!("../data/format-1/backup.json");
    let mut archive = record_of(&[]);
    let restored = restore(&mut archive, file);
    assert_eq!((restored.added, restored.puzzles, wins_and_best(&mut archive)), (3, 1, (1, 1)));
    assert_whole(&json(file), &json(&backup_of(&mut archive)));
}

#[test]
fn later_backups_still_load_whole() {
    for (file, expected) in [
        (include_str!("../data/format-2/backup.json"), (2, 2)),
        (BEFORE_RESTART, (4, 4)),
        (AFTER_RESTART, (1, 4)),
        (include_str!("../data/format-3/backup.json"), (1, 4)),
        (include_str!("../data/format-3/backup-reviewed.json"), (0, 0)),
        (include_str!("../data/format-3/backup-challenge.json"), (0, 0)),
        (include_str!("../data/format-3/backup-live.json"), (0, 0)),
        (include_str!("../data/format-4/backup.json"), (1, 1)),
    ] {
        let mut archive = record_of(&[]);
        restore(&mut archive, file);
        assert_eq!(wins_and_best(&mut archive), expected);
        let saved_again = backup_of(&mut archive);
        assert_whole(&json(file), &json(&saved_again));

        let mut third = record_of(&[]);
        restore(&mut third, &saved_again);
        assert_eq!(
            (wins_and_best(&mut third), crowns(&mut third)),
            (expected, crowns(&mut archive))
        );
    }
}

#[test]
fn an_old_backup_sets_aside_no_victory_that_counts_in_another_copy() {
    for files in [[BEFORE_RESTART, AFTER_RESTART], [AFTER_RESTART, BEFORE_RESTART]] {
        let mut archive = record_of(&[]);
        for file in files.iter() {
            drop(restore(&mut archive, file));
        }
        assert_eq!(wins_and_best(&mut archive), (5, 5));
    }
}

#[test]
fn a_format_1_restart_still_holds() {
    let storage = Storage::default();
    for game in wins(1..=3) {
        let json = game.write().replace(r#""version":4"#, r#""version":1"#);
        storage.set(&format!("mancala:game:{}", game.id), &json).unwrap();
    }
    storage.set("mancala:counter", r#"{"version":1,"restarted":2,"best":2}"#).unwrap();
    assert_eq!(wins_and_best(&mut storage.tab()), (1, 2));
}

#[test]
fn a_format_2_restart_holds_against_a_backup_from_before_it() {
    let mut archive = Storage::of(include_str!("../data/format-2/storage-restarted.json")).tab();
    assert_eq!(wins_and_best(&mut archive), (1, 4));
    restore(&mut archive, BEFORE_RESTART);
    assert_eq!(wins_and_best(&mut archive), (1, 4));
    assert_eq!(crowns(&mut archive), [(Level::Classic, Seat::First)]);
}

#[test]
fn victories_that_a_format_2_load_put_out_of_wins_are_not_taken_for_restarted() {
    let mut archive = Storage::of(MERGED).tab();
    assert_eq!((wins_and_best(&mut archive), history(&mut archive).len()), ((4, 4), 7));
    let mut other = record_of(&wins(0xb1..=0xb3));
    restore(&mut other, &backup_of(&mut archive));
    assert_eq!(wins_and_best(&mut other), (7, 7));
}

#[test]
fn an_upgrade_without_room_shows_the_same_and_is_finished_later() {
    let storage = Storage::of(MERGED);
    storage.is_full.set(true);
    assert_eq!(wins_and_best(&mut storage.tab()), (4, 4));
    storage.is_full.set(false);
    keep(&mut storage.tab(), &session(1, WON));
    assert_eq!(wins_and_best(&mut storage.tab()), (5, 5));
    assert_eq!(storage.get("mancala:counter"), None);
}

#[test]
fn the_game_that_release_2_wrote_and_could_not_read_is_mended() {
    let mut archive = Storage::of(MERGED).tab();
    assert_eq!(archive.load::<Session>(CURRENT).unwrap().game, game("3"));
    assert_eq!(archive.troubles(), Troubles::default());
}

#[test]
fn two_old_counters_are_merged() {
    let storage = Storage::default();
    storage.set("mancala:counter", r#"{"version":2,"restarted":0,"best":3}"#).unwrap();
    storage.set("mancala:counter+", r#"{"version":2,"restarted":0,"best":7}"#).unwrap();
    assert_eq!(wins_and_best(&mut storage.tab()), (0, 7));
}
