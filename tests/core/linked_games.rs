//! How one browser stores games that are played by link, and what opening a turn link does.

use mancala::{
    game::{merge::Source, play::Action, session::Session},
    record::{
        archive::{Archive, KeyValueStore},
        deletion,
        finished::history,
        format::Saved,
        ongoing::{self, Arrival, dispatch, save},
    },
    rules::Side,
};

use crate::support::*;

/// The game with id 7 after these moves, as the player of `side` has it.
fn linked_game(side: Side, moves: &str) -> Session {
    session(7, moves).with_kind(by_link(side))
}

fn open_link(archive: &mut Archive, theirs: Session, now: u64) -> (Session, Arrival) {
    ongoing::receive(archive, theirs, Source::Link, now)
}

#[test]
fn an_old_link_opens_the_latest_state_of_the_game() {
    let mut archive = Storage::default().tab();
    let (opened, arrival) = open_link(&mut archive, linked_game(Side::North, "36"), 1);
    assert!(
        arrival == Arrival::NewGame && opened.awaits_player() && opened.near_side() == Side::North
    );
    let answered = opened.with_game(game("3625"));
    save(&mut archive, &answered);
    assert_eq!(
        open_link(&mut archive, linked_game(Side::North, "36"), 2),
        (answered, Arrival::Outdated)
    );
    assert_eq!(open_link(&mut archive, linked_game(Side::North, "36251"), 3).1, Arrival::Update);
}

#[test]
fn a_conflicting_link_changes_nothing_until_the_player_chooses_it() {
    let mut archive = Storage::default().tab();
    let (ours, _) = open_link(&mut archive, linked_game(Side::North, &WON[..11]), 1);
    let (shown, arrival) = open_link(&mut archive, linked_game(Side::North, "1"), 2);
    let Arrival::Conflict(theirs) = arrival else { panic!("{arrival:?}") };
    assert_eq!(
        (&shown, ongoing::unfinished_remote_games(&mut archive)),
        (&ours, vec![ours.clone()])
    );
    assert_eq!(
        *ongoing::merge_in(&mut archive, &ours, &theirs, Source::PlayersChoice, 3).unwrap().game(),
        game("1")
    );
}

#[test]
fn a_link_that_the_player_sent_opens_the_game_from_their_own_side_even_if_finished() {
    let mut archive = Storage::default().tab();
    for moves in [&WON[..46], WON] {
        save(&mut archive, &linked_game(Side::South, moves));
        let (opened, _) = open_link(&mut archive, linked_game(Side::North, &WON[..46]), 1);
        assert_eq!(opened, linked_game(Side::South, moves));
    }
    assert_eq!(
        (ongoing::unfinished_remote_games(&mut archive).len(), history(&mut archive).len()),
        (0, 1)
    );
}

#[test]
fn a_finished_game_that_came_in_a_backup_stays_finished() {
    let mut old = Storage::default().tab();
    let mut new = Storage::default().tab();
    save(&mut old, &linked_game(Side::South, WON));
    restore(&mut new, &backup_of(&mut old));
    assert!(open_link(&mut new, linked_game(Side::South, "25"), 1).0.is_over());
}

#[test]
fn duplicate_copies_from_format_1_become_one_game_and_deleting_one_keeps_the_result() {
    let storage = Storage::default();
    storage.set("mancala:link:7-south", &linked_game(Side::South, "2513").write()).unwrap();
    storage.set("mancala:link:7-north", &linked_game(Side::North, "2").write()).unwrap();
    let mut archive = storage.tab();
    assert_eq!(ongoing::unfinished_remote_games(&mut archive), [linked_game(Side::South, "2513")]);

    storage.set("mancala:game:7", &linked_game(Side::South, WON).write()).unwrap();
    assert_eq!(ongoing::unfinished_remote_games(&mut archive), []);
    deletion::delete_game(&mut archive, &linked_game(Side::North, "2"));
    assert_eq!(history(&mut archive).len(), 1);
}

#[test]
fn a_link_that_contains_an_undone_move_is_a_conflict() {
    let mut archive = Storage::default().tab();
    let (sent, _) = open_link(&mut archive, linked_game(Side::South, "1"), 1);
    let undone = dispatch(&mut archive, &sent, Action::Undo, 2).unwrap();
    for arriving in [sent.for_friend(), linked_game(Side::South, "16")] {
        let (shown, arrival) = open_link(&mut archive, arriving, 3);
        assert!(shown == undone && matches!(arrival, Arrival::Conflict(_)), "{arrival:?}");
    }
}

#[test]
fn a_deleted_game_is_not_brought_back_by_a_tab_that_still_shows_it() {
    let deletions: [fn(&mut Archive); 2] =
        [erase_record, |archive| deletion::delete_game(archive, &linked_game(Side::South, ""))];
    for delete in deletions {
        let storage = Storage::default();
        let mut tab = storage.tab();
        let (shown, _) = open_link(&mut tab, linked_game(Side::South, ""), 1);
        delete(&mut storage.tab());
        assert_eq!(dispatch(&mut tab, &shown, Action::Play(pit(3)), 2), None);
        assert!(
            ongoing::is_deleted(&mut tab, &shown)
                && ongoing::unfinished_remote_games(&mut tab).is_empty()
        );
        open_link(&mut tab, shown.clone(), 3);
        assert!(!ongoing::is_deleted(&mut tab, &shown));
    }
}
