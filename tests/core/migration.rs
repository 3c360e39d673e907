//! Migration of the storage and backups of every release, using samples that its own page wrote.

use mancala::{
    engine::levels::Level,
    game::{
        choices::Choices,
        head_start::HeadStart,
        house_rules::{Deal, HouseRules},
        id::GameId,
        resignation::Resigned,
        session::Session,
        settings::{Settings, Speed},
    },
    record::{
        achievements::Achievements,
        archive::{Archive, KeyValueStore, SETTINGS, StorageProblems, name_in},
        crowns::Seat,
        finished::{FinishedGame, history},
        format::Saved,
        ongoing::{self, CURRENT, save},
        progress::Progress,
        summary::Summary,
        tally,
    },
    rules::{Seeds, Side},
};
use serde_json::Value;

use crate::support::*;

const BEFORE_RESTART: &str = include_str!("../data/format-2/backup-before-restart.json");
const AFTER_RESTART: &str = include_str!("../data/format-2/backup-after-restart.json");
const MERGED: &str = include_str!("../data/format-2/storage-merged.json");

fn crowns(archive: &mut Archive) -> Vec<(Level, Seat)> {
    tally::read(archive).crowns.iter().map(|it| (it.level, it.seat)).collect()
}

/// Asserts that `new` has every field of `old` with the same value, apart from the version number
/// and the bookkeeping fields that a later format dropped.
fn assert_no_field_lost(old: &Value, new: &Value) {
    const DROPPED: [&str; 6] = ["version", "loaded", "asked_to_keep", "wins", "run", "posted"];
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (field, value) in old.iter().filter(|it| !DROPPED.contains(&it.0.as_str())) {
                // Format 2's `report` is migrated to a `review` with grading method 1.
                if field == "report" {
                    assert_eq!(value["accuracy"], new["review"]["accuracy"]);
                    assert_eq!(new["method"], 1);
                    continue;
                }
                assert_no_field_lost(
                    value,
                    new.get(field).unwrap_or_else(|| panic!("{field} is lost")),
                );
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            assert_eq!(old.len(), new.len());
            for (old, new) in old.iter().zip(new) {
                assert_no_field_lost(old, new);
            }
        }
        _ => assert_eq!(old, new),
    }
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Asserts that each stored value can be loaded and written again without losing a field.
fn assert_rewriting_loses_nothing(storage: &Storage) {
    let sample = storage.items.borrow().clone();
    let mut archive = storage.tab();
    for (key, old) in &sample {
        let name = name_in(key).unwrap();
        let new = match name.split(':').next().unwrap() {
            "settings" => archive.load::<Settings>(name).unwrap().write(),
            "current" | "link" | "live" => archive.load::<Session>(name).unwrap().write(),
            "game" => archive.load::<FinishedGame>(name).unwrap().write(),
            "puzzles" => archive.load::<Progress>(name).unwrap().write(),
            "achievements" => archive.load::<Achievements>(name).unwrap().write(),
            _ => continue,
        };
        assert_no_field_lost(&json(old), &json(&new));
    }
}

#[test]
fn format_1_storage_loads_without_loss() {
    let storage = Storage::of(include_str!("../data/format-1/storage.json"));
    let mut archive = storage.tab();
    let settings: Settings = archive.load(SETTINGS).unwrap();
    assert_eq!(
        (settings.local.level, settings.preferences.speed, settings.remote.names.of(Side::South)),
        (Level::Strong, Speed::Instant, "Zoë")
    );
    assert!(archive.load::<Session>(CURRENT).unwrap().is_under_way());
    let history: Vec<_> = history(&mut archive).into_iter().map(|it| it.session).collect();
    assert_eq!(history.len(), 3);
    assert!(history[0].help().hint && history[0].help().undo);
    assert_eq!((history[1].is_same_device(), history[2].given_moves()), (true, Some(0)));
    assert_eq!(
        (
            ongoing::unfinished_remote_games(&mut archive).len(),
            Progress::load(&mut archive).solved.len(),
            tally::read(&mut archive).best
        ),
        (1, 1, 1)
    );
    assert_eq!((wins_and_best(&mut archive), crowns(&mut archive)), ((1, 1), vec![]));
    let summary = include_str!("../data/format-1/summary.json");
    assert_eq!(Summary::read(summary).unwrap().recent.len(), 20);
    assert_eq!(archive.problems(), StorageProblems::default());
}

#[test]
fn format_2_storage_loads_without_loss() {
    let storage = Storage::of(include_str!("../data/format-2/storage.json"));
    assert_rewriting_loses_nothing(&storage);
    let mut archive = storage.tab();
    assert_eq!((wins_and_best(&mut archive), history(&mut archive).len()), ((2, 2), 5));
    assert_eq!(tally::read(&mut archive).recent.len(), 3);
    let summary = include_str!("../data/format-2/summary.json");
    assert_eq!(Summary::read(summary).unwrap().recent.len(), 20);
}

#[test]
fn format_3_storage_loads_without_loss() {
    let storage = Storage::of(include_str!("../data/format-3/storage.json"));
    assert_rewriting_loses_nothing(&storage);
    let mut archive = storage.tab();
    assert_eq!((wins_and_best(&mut archive), history(&mut archive).len()), ((1, 4), 10));
    assert_eq!(crowns(&mut archive), [(Level::Classic, Seat::First)]);
    let deleted = new_session("f6ae92096bbf4".parse().unwrap(), game(""), by_link(Side::South));
    assert!(ongoing::is_deleted(&mut archive, &deleted));
    assert_eq!(archive.problems(), StorageProblems::default());
    let summary = include_str!("../data/format-3/summary.json");
    assert_eq!(Summary::read(summary).unwrap().recent.len(), 20);
}

#[test]
fn a_format_3_review_and_postponed_mistake_load_without_loss() {
    assert_rewriting_loses_nothing(&Storage::of(include_str!(
        "../data/format-3/storage-reviewed.json"
    )));
}

#[test]
fn a_format_3_challenge_with_a_head_start_and_a_childs_settings_load_without_loss() {
    assert_rewriting_loses_nothing(&Storage::of(include_str!(
        "../data/format-3/storage-challenge.json"
    )));
}

#[test]
fn a_format_3_resigned_live_game_and_its_rematch_load_without_loss() {
    let storage = Storage::of(include_str!("../data/format-3/storage-live.json"));
    assert_rewriting_loses_nothing(&storage);
    assert_eq!(ongoing::unfinished_remote_games(&mut storage.tab())[0].game().notation(), "2");
}

#[test]
fn format_4_storage_loads_without_loss() {
    let storage = Storage::of(include_str!("../data/format-4/storage.json"));
    assert_rewriting_loses_nothing(&storage);
    let mut archive = storage.tab();
    assert_eq!(wins_and_best(&mut archive), (1, 1));
    assert!(history(&mut archive)[0].session.help().warning);
    assert_eq!(archive.problems(), StorageProblems::default());
}

#[test]
fn a_format_4_rematch_with_an_unseen_turn_loads_without_loss() {
    let storage = Storage::of(include_str!("../data/format-4/storage-live.json"));
    assert_rewriting_loses_nothing(&storage);
    let mut archive = storage.tab();
    assert_eq!(history(&mut archive)[0].session.resigned(), Some(Resigned::Both));
    let rematch = ongoing::unfinished_remote_games(&mut archive).remove(0);
    assert_eq!((rematch.game().notation().as_str(), rematch.local().is_seen), ("21", false));
}

#[test]
fn a_format_1_backup_loads_without_loss() {
    let file = include_str!("../data/format-1/backup.json");
    let mut archive = record_of(&[]);
    let restored = restore(&mut archive, file);
    assert_eq!((restored.added, restored.puzzles, wins_and_best(&mut archive)), (3, 1, (1, 1)));
    assert_no_field_lost(&json(file), &json(&backup_of(&mut archive)));
}

#[test]
fn backups_in_formats_2_to_4_load_without_loss() {
    for (file, expected) in [
        (include_str!("../data/format-2/backup.json"), (2, 2)),
        (BEFORE_RESTART, (4, 4)),
        (AFTER_RESTART, (1, 4)),
        (include_str!("../data/format-3/backup.json"), (1, 4)),
        (include_str!("../data/format-3/backup-reviewed.json"), (0, 0)),
        (include_str!("../data/format-3/backup-challenge.json"), (0, 0)),
        (include_str!("../data/format-3/backup-live.json"), (0, 0)),
        (include_str!("../data/format-4/backup.json"), (1, 1)),
        (include_str!("../data/format-4/backup-live.json"), (0, 0)),
    ] {
        let mut archive = record_of(&[]);
        restore(&mut archive, file);
        assert_eq!(wins_and_best(&mut archive), expected);
        let saved_again = backup_of(&mut archive);
        assert_no_field_lost(&json(file), &json(&saved_again));

        let mut third = record_of(&[]);
        restore(&mut third, &saved_again);
        assert_eq!(
            (wins_and_best(&mut third), crowns(&mut third)),
            (expected, crowns(&mut archive))
        );
    }
}

#[test]
fn a_victory_counts_in_wins_if_it_counted_in_any_of_the_format_2_backups_loaded() {
    for files in [[BEFORE_RESTART, AFTER_RESTART], [AFTER_RESTART, BEFORE_RESTART]] {
        let mut archive = record_of(&[]);
        for file in files.iter() {
            drop(restore(&mut archive, file));
        }
        assert_eq!(wins_and_best(&mut archive), (5, 5));
    }
}

#[test]
fn a_restart_of_wins_in_format_1_is_preserved() {
    let storage = Storage::default();
    for game in wins(1..=3) {
        let json = game.write().replace(r#""version":4"#, r#""version":1"#);
        storage.set(&format!("mancala:game:{}", game.id()), &json).unwrap();
    }
    storage.set("mancala:counter", r#"{"version":1,"restarted":2,"best":2}"#).unwrap();
    assert_eq!(wins_and_best(&mut storage.tab()), (1, 2));
}

#[test]
fn a_restart_of_wins_in_format_2_is_preserved_when_an_earlier_backup_is_loaded() {
    let mut archive = Storage::of(include_str!("../data/format-2/storage-restarted.json")).tab();
    assert_eq!(wins_and_best(&mut archive), (1, 4));
    restore(&mut archive, BEFORE_RESTART);
    assert_eq!(wins_and_best(&mut archive), (1, 4));
    assert_eq!(crowns(&mut archive), [(Level::Classic, Seat::First)]);
}

#[test]
fn victories_that_format_2_left_out_of_wins_after_a_load_are_not_treated_as_a_restart() {
    let mut archive = Storage::of(MERGED).tab();
    assert_eq!((wins_and_best(&mut archive), history(&mut archive).len()), ((4, 4), 7));
    let mut other = record_of(&wins(0xb1..=0xb3));
    restore(&mut other, &backup_of(&mut archive));
    assert_eq!(wins_and_best(&mut other), (7, 7));
}

#[test]
fn a_migration_with_full_storage_shows_the_same_totals_and_completes_later() {
    let storage = Storage::of(MERGED);
    storage.is_full.set(true);
    assert_eq!(wins_and_best(&mut storage.tab()), (4, 4));
    storage.is_full.set(false);
    save(&mut storage.tab(), &session(1, WON));
    assert_eq!(wins_and_best(&mut storage.tab()), (5, 5));
    assert_eq!(storage.get("mancala:counter"), None);
}

#[test]
fn the_unreadable_practice_game_that_release_2_could_write_is_cleaned_up() {
    let mut archive = Storage::of(MERGED).tab();
    assert_eq!(archive.load::<Session>(CURRENT).unwrap().game(), &game("3"));
    assert_eq!(archive.problems(), StorageProblems::default());
}

#[test]
fn two_copies_of_the_old_wins_counter_are_merged() {
    let storage = Storage::default();
    storage.set("mancala:counter", r#"{"version":2,"restarted":0,"best":3}"#).unwrap();
    storage.set("mancala:counter+", r#"{"version":2,"restarted":0,"best":7}"#).unwrap();
    assert_eq!(wins_and_best(&mut storage.tab()), (0, 7));
}

/// The game as release 3 stored it, without the fields that describe its setup.
fn in_format_3(session: &Session) -> String {
    let mut old = json(&session.write());
    old["version"] = 3.into();
    old.as_object_mut()
        .unwrap()
        .retain(|field, _| field != "setup_seeds" && field != "head_start_for");
    old.to_string()
}

#[test]
fn an_old_game_gets_its_setup_from_its_board_in_storage_and_in_a_backup() {
    for (seeds, deal, ahead) in [(6, Deal::Random, None), (3, Deal::Even, Some(Side::North))] {
        let head_start = ahead.and_then(|side| HeadStart::new(side, 4));
        let seeds = Seeds::new(seeds).unwrap();
        let house = HouseRules { seeds, deal, head_start, ..HouseRules::default() };
        let start = Choices { house, ..Choices::default() }.start(GameId(1), Side::South);
        let finished = start.with_game(played_out(start.game().clone(), 1)).dated(5);
        let old = in_format_3(&finished);

        // A tab that still runs release 3 may write the game even after this tab has started.
        let storage = Storage::default();
        let stored = storage.tab();
        storage.set("mancala:game:1", &old).unwrap();
        let mut loaded = record_of(&[]);
        let other_fields = r#""version":3,"kind":"mancala-backup","best":0,"puzzles":[]"#;
        restore(&mut loaded, &format!(r#"{{{other_fields},"games":[{old}]}}"#));
        for mut archive in [stored, loaded] {
            assert_eq!(history(&mut archive)[0].session.setup().house, house);
        }
    }
}
