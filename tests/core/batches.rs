//! Work on a history that is too long for one batch.

use mancala::{
    game::id::GameId,
    record::{
        archive::{Archive, KeyValueStore},
        batches::Batched,
        deletion::{Eraser, delete_game},
        finished::ResultId,
        tally::{self, TallyReader, WinsRestarter},
    },
};

use crate::support::*;

/// 900 games, of which every third is lost. Their keys do not sort in the order of their dates.
fn long_record() -> Storage {
    let games = (1..=900).map(|id| session(id, if id % 3 == 0 { LOST } else { WON }));
    let storage = Storage::default();
    restore(&mut storage.tab(), &backup_of(&mut record_of(&Vec::from_iter(games))));
    storage
}

/// Runs `work` to its end, and returns how many steps that took.
fn count_steps(mut work: impl Batched, archive: &mut Archive) -> usize {
    (1..).find(|_| work.step(archive).is_some()).unwrap()
}

#[test]
fn a_long_history_is_counted_in_several_steps_and_after_that_in_one() {
    let mut archive = long_record().tab();
    delete_game(&mut archive, &session(899, WON));
    assert_eq!(count_steps(TallyReader::new(&mut archive), &mut archive), 4);
    assert_eq!(count_steps(TallyReader::new(&mut archive), &mut archive), 1);

    let tally = tally::read(&mut archive);
    let recent = tally.recent.iter().map(|it| it.session.id());
    assert!(recent.eq((880..=900).filter(|&id| id != 899).map(GameId)));
    assert_eq!((tally.wins, tally.best), (599, 600));
    assert_eq!(tally.crowns[0].game, ResultId::of(&session(1, WON)));
}

#[test]
fn a_backup_of_a_long_history_lists_its_games_oldest_first() {
    let file: serde_json::Value =
        serde_json::from_str(&backup_of(&mut long_record().tab())).unwrap();
    let dates = file["games"].as_array().unwrap().iter().map(|game| game["ended"].as_u64());
    assert!(dates.eq((1..=900).map(Some)));
}

#[test]
fn wins_is_unchanged_until_the_last_step_of_its_restart() {
    let storage = long_record();
    let mut archive = storage.tab();
    let mut restarter = WinsRestarter::new(&mut archive);
    assert_eq!(restarter.step(&mut archive), None);
    assert_eq!(wins_and_best(&mut storage.tab()), (600, 600));
    restarter.run(&mut archive);
    assert_eq!(wins_and_best(&mut storage.tab()), (0, 600));
}

#[test]
fn erasing_a_long_history_removes_damaged_games_too() {
    let storage = long_record();
    storage.set("mancala:game:damaged", "{").unwrap();
    let mut archive = storage.tab();
    assert_eq!(count_steps(Eraser::new(&mut archive), &mut archive), 4);
    assert_eq!(storage.keys(), ["mancala:deleted"]);
}
